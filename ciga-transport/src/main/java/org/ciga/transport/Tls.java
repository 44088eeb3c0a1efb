package org.ciga.transport;

import java.io.IOException;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.KeyStore;
import java.security.cert.Certificate;
import java.util.List;
import javax.net.ssl.KeyManager;
import javax.net.ssl.KeyManagerFactory;
import javax.net.ssl.SSLContext;
import javax.net.ssl.TrustManager;
import javax.net.ssl.TrustManagerFactory;
import org.jspecify.annotations.Nullable;

/**
 * Makes TLS contexts from PEM files, for a game's builder and a mind's connector, which take any other context too. A
 * file of certificates starts with one's own, and goes on with those that sign it. A key is unencrypted PKCS #8, and
 * may be in the same file. Safe for any thread.
 */
public final class Tls {
    /** The key store never leaves memory. */
    private static final char[] NO_PASSWORD = {};

    private Tls() {}

    /**
     * For a game that shows a certificate. It trusts no one.
     *
     * @throws IOException naming a file that is missing or does not hold what it should
     */
    public static SSLContext identity(Path certificates, Path key) throws IOException {
        return context(certificates, key, null);
    }

    /**
     * For a mind that trusts only these certificates, and those that they have signed.
     *
     * @throws IOException naming a file that is missing or does not hold what it should
     */
    public static SSLContext trusting(Path trusted) throws IOException {
        return context(null, null, trusted);
    }

    /**
     * For either side where minds show certificates too.
     *
     * @throws IOException naming a file that is missing or does not hold what it should
     */
    public static SSLContext mutual(Path certificates, Path key, Path trusted) throws IOException {
        return context(certificates, key, trusted);
    }

    private static SSLContext context(@Nullable Path certificates, @Nullable Path key, @Nullable Path trusted)
            throws IOException {
        try {
            SSLContext context = SSLContext.getInstance("TLS");
            // Empty and not null, which would mean every authority that the JDK knows.
            context.init(
                    certificates == null || key == null ? new KeyManager[0] : keyManagers(certificates, key),
                    trusted == null ? new TrustManager[0] : trustManagers(trusted),
                    null);
            return context;
        } catch (GeneralSecurityException e) {
            throw new IOException("cannot set up TLS: " + e.getMessage(), e);
        }
    }

    private static KeyManager[] keyManagers(Path certificates, Path key) throws IOException, GeneralSecurityException {
        List<Certificate> chain = new PemFile(certificates).certificates();
        KeyStore store = emptyStore();
        store.setKeyEntry(
                "own",
                new PemFile(key).keyOf(chain.get(0), certificates),
                NO_PASSWORD,
                chain.toArray(new Certificate[0]));
        KeyManagerFactory managers = KeyManagerFactory.getInstance(KeyManagerFactory.getDefaultAlgorithm());
        managers.init(store, NO_PASSWORD);
        return managers.getKeyManagers();
    }

    private static TrustManager[] trustManagers(Path trusted) throws IOException, GeneralSecurityException {
        KeyStore store = emptyStore();
        for (Certificate certificate : new PemFile(trusted).certificates()) {
            store.setCertificateEntry(String.valueOf(store.size()), certificate);
        }
        TrustManagerFactory managers = TrustManagerFactory.getInstance(TrustManagerFactory.getDefaultAlgorithm());
        managers.init(store);
        return managers.getTrustManagers();
    }

    private static KeyStore emptyStore() throws IOException, GeneralSecurityException {
        KeyStore store = KeyStore.getInstance("PKCS12");
        store.load(null, null);
        return store;
    }
}
