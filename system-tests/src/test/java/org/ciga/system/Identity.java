package org.ciga.system;

import java.io.IOException;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.KeyPair;
import java.security.KeyPairGenerator;
import java.time.Instant;
import java.util.Base64;
import java.util.Date;
import javax.net.ssl.SSLContext;
import org.bouncycastle.asn1.x500.X500Name;
import org.bouncycastle.asn1.x509.BasicConstraints;
import org.bouncycastle.asn1.x509.Extension;
import org.bouncycastle.asn1.x509.GeneralName;
import org.bouncycastle.asn1.x509.GeneralNames;
import org.bouncycastle.cert.jcajce.JcaX509v3CertificateBuilder;
import org.bouncycastle.operator.jcajce.JcaContentSignerBuilder;
import org.ciga.transport.Tls;

/** A new key and its certificate, as PEM files. */
record Identity(X500Name name, KeyPair keys, Path certificate, Path key) {

    /** With no issuer it signs itself, and may sign others. */
    static Identity create(Path folder, String host, String algorithm, Identity issuer) throws Exception {
        KeyPairGenerator generator = KeyPairGenerator.getInstance(algorithm);
        if (algorithm.equals("RSA")) {
            // The default length takes seconds.
            generator.initialize(2048);
        }
        KeyPair keys = generator.generateKeyPair();
        Path files = Files.createTempDirectory(folder, host);
        Identity made =
                new Identity(new X500Name("CN=" + host), keys, files.resolve("cert.pem"), files.resolve("key.pem"));
        Identity signer = issuer == null ? made : issuer;
        Instant now = Instant.now();
        byte[] certificate = new JcaX509v3CertificateBuilder(
                        signer.name,
                        BigInteger.ONE,
                        Date.from(now.minusSeconds(3600)),
                        Date.from(now.plusSeconds(3600)),
                        made.name,
                        keys.getPublic())
                .addExtension(Extension.basicConstraints, true, new BasicConstraints(issuer == null))
                .addExtension(
                        Extension.subjectAlternativeName,
                        false,
                        new GeneralNames(new GeneralName(GeneralName.dNSName, host)))
                .build(new JcaContentSignerBuilder("SHA256withECDSA").build(signer.keys.getPrivate()))
                .getEncoded();
        write(made.certificate, "CERTIFICATE", certificate);
        write(made.key, "PRIVATE KEY", keys.getPrivate().getEncoded());
        return made;
    }

    private static void write(Path file, String label, byte[] bytes) throws IOException {
        Files.writeString(
                file,
                "-----BEGIN " + label + "-----\n" + Base64.getMimeEncoder().encodeToString(bytes) + "\n-----END "
                        + label + "-----\n");
    }

    SSLContext trusting(Identity authority) throws IOException {
        return Tls.mutual(certificate, key, authority.certificate);
    }
}
