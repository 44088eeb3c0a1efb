package org.ciga.transport;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.KeyFactory;
import java.security.PrivateKey;
import java.security.PublicKey;
import java.security.Signature;
import java.security.cert.Certificate;
import java.security.cert.CertificateException;
import java.security.cert.CertificateFactory;
import java.security.spec.PKCS8EncodedKeySpec;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.regex.Pattern;

/** The certificates and the key in a PEM file, which the JDK's own parsers then read. */
final class PemFile {
    private final Path file;
    private final String text;

    PemFile(Path file) throws IOException {
        this.file = file;
        if (!Files.isRegularFile(file)) {
            throw new IOException("there is no file " + file.toAbsolutePath());
        }
        text = Files.readString(file, StandardCharsets.ISO_8859_1);
    }

    List<Certificate> certificates() throws IOException {
        List<Certificate> certificates = new ArrayList<>();
        try {
            for (byte[] block : blocks("CERTIFICATE")) {
                certificates.add(
                        CertificateFactory.getInstance("X.509").generateCertificate(new ByteArrayInputStream(block)));
            }
        } catch (CertificateException | IllegalArgumentException e) {
            throw new IOException(file + ": certificate " + (certificates.size() + 1) + " is damaged", e);
        }
        if (certificates.isEmpty()) {
            throw new IOException(
                    file + " has no certificate in PEM form, which starts with -----BEGIN CERTIFICATE-----");
        }
        return certificates;
    }

    /** The key, which must be the one that a certificate from that other file was made for. */
    PrivateKey keyOf(Certificate certificate, Path certificateFile) throws IOException {
        String wrong =
                "the key in " + file + " is damaged, or is not that of the first certificate in " + certificateFile;
        try {
            List<byte[]> keys = blocks("PRIVATE KEY");
            if (keys.isEmpty()) {
                throw new IOException(
                        file + " has no unencrypted PKCS #8 key, which starts with -----BEGIN PRIVATE KEY-----;"
                                + " 'openssl pkcs8 -topk8 -nocrypt' converts other forms");
            }
            PublicKey shown = certificate.getPublicKey();
            PrivateKey key =
                    KeyFactory.getInstance(shown.getAlgorithm()).generatePrivate(new PKCS8EncodedKeySpec(keys.get(0)));
            if (!arePair(key, shown)) {
                throw new IOException(wrong);
            }
            return key;
        } catch (GeneralSecurityException | IllegalArgumentException e) {
            throw new IOException(wrong, e);
        }
    }

    private static boolean arePair(PrivateKey key, PublicKey shown) throws GeneralSecurityException {
        Signature signature = Signature.getInstance(
                switch (key.getAlgorithm()) {
                    case "EC" -> "SHA256withECDSA";
                    case "RSA", "RSASSA-PSS" -> "SHA256withRSA";
                    default -> key.getAlgorithm();
                });
        byte[] sample = shown.getEncoded();
        signature.initSign(key);
        signature.update(sample);
        byte[] signed = signature.sign();
        signature.initVerify(shown);
        signature.update(sample);
        return signature.verify(signed);
    }

    private List<byte[]> blocks(String label) {
        return Pattern.compile("-----BEGIN " + label + "-----([^-]*)-----END")
                .matcher(text)
                .results()
                .map(block -> Base64.getMimeDecoder().decode(block.group(1)))
                .toList();
    }
}
