package org.ciga.transport.internal.tcp;

import io.netty.handler.ssl.NotSslRecordException;
import java.security.cert.CertificateException;
import java.util.regex.Pattern;
import javax.net.ssl.SSLException;
import org.ciga.protocol.Printable;

/** Says in a mind's terms why TLS failed. The JDK tells some causes apart only by its messages. */
public final class TlsFailures {
    private static final Pattern WRONG_NAME = Pattern.compile("No name matching|No subject alternative");
    private static final Pattern CERTIFICATE_ALERT =
            Pattern.compile("Received fatal alert: (\\w*certificate|unknown_ca)");

    private TlsFailures() {}

    public static String explain(SSLException failure) {
        String detail = printable(failure);
        if (failure instanceof NotSslRecordException || detail.contains("unrecognized SSL message")) {
            return "the game does not use TLS, and the mind connected with it";
        }
        if (WRONG_NAME.matcher(detail).find()) {
            return "the game's certificate is for another host name (" + detail + ")";
        }
        if (CERTIFICATE_ALERT.matcher(detail).find()) {
            return "the game asks for a client certificate that it trusts, and the mind has none such (" + detail + ")";
        }
        for (Throwable cause = failure; cause != null; cause = cause.getCause()) {
            if (cause instanceof CertificateException) {
                return "the mind does not trust the game's certificate (" + detail + ")";
            }
        }
        return "TLS failed: " + detail;
    }

    /** The message may quote a peer's certificate, or all the bytes that were no TLS. */
    static String printable(SSLException failure) {
        return failure instanceof NotSslRecordException
                ? "not a TLS record"
                : Printable.line(String.valueOf(failure.getMessage()));
    }
}
