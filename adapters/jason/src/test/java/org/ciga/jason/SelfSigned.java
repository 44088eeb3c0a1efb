package org.ciga.jason;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.security.KeyStore;
import java.util.Base64;
import java.util.stream.Stream;
import javax.net.ssl.KeyManagerFactory;
import javax.net.ssl.SSLContext;

/** A game's identity for the loopback address, whose certificate is left in a folder as cert.pem. */
final class SelfSigned {
    private static final String PASSWORD = "password";

    private SelfSigned() {}

    static SSLContext make(Path folder) throws Exception {
        String options = "-J-XX:TieredStopAtLevel=1 -genkeypair -keystore keys -keyalg EC -alias game -dname CN=game"
                + " -ext san=ip:127.0.0.1 -storepass " + PASSWORD;
        Path keytool = Path.of(System.getProperty("java.home"), "bin", "keytool");
        Process making = new ProcessBuilder(Stream.concat(Stream.of(keytool.toString()), Stream.of(options.split(" ")))
                        .toList())
                .directory(folder.toFile())
                .start();
        assertThat(making.waitFor()).isZero();

        KeyStore keys = KeyStore.getInstance(folder.resolve("keys").toFile(), PASSWORD.toCharArray());
        String certificate = Base64.getMimeEncoder()
                .encodeToString(keys.getCertificate("game").getEncoded());
        Files.writeString(
                folder.resolve("cert.pem"),
                "-----BEGIN CERTIFICATE-----\n" + certificate + "\n-----END CERTIFICATE-----\n");
        KeyManagerFactory managers = KeyManagerFactory.getInstance(KeyManagerFactory.getDefaultAlgorithm());
        managers.init(keys, PASSWORD.toCharArray());
        SSLContext context = SSLContext.getInstance("TLS");
        context.init(managers.getKeyManagers(), null, null);
        return context;
    }
}
