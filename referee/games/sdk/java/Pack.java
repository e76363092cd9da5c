// Pack FOLDER CLASS_PATH_ENTRY...: joins a game's classes and libraries into FOLDER/game.jar, and writes a digest of
// them to FOLDER/digest. The digest depends on what the files hold, and not on their dates or on the jars they came in.
// The viewer's files are also written out, under FOLDER/view and FOLDER/ts.

import java.io.BufferedOutputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.math.BigInteger;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.security.MessageDigest;
import java.util.Collections;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.jar.Attributes;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import java.util.jar.JarOutputStream;
import java.util.jar.Manifest;
import java.util.stream.Stream;

public final class Pack {
    private static final Map<String, byte[]> files = new TreeMap<>();
    private static final Set<Path> seen = new HashSet<>();

    static byte[] bytesOf(InputStream stream) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        byte[] block = new byte[1 << 14];
        for (int count; (count = stream.read(block)) > 0;) bytes.write(block, 0, count);
        stream.close();
        return bytes.toByteArray();
    }

    // Signatures would no longer hold, and a name that climbs could be written anywhere.
    private static boolean isWanted(String name) {
        return !name.matches("META-INF/(maven/.*|[^/]*\\.(MF|SF|RSA|DSA|EC|LIST))|(.*/)?(node_modules|\\.\\.)/.*");
    }

    private static boolean isPartOfRules(String name) {
        return !name.matches("META-INF/.*|(view|ts)/.*\\.(js|ts|map|html|css)");
    }

    // As on a class path, the first file of a name is the one that counts.
    private static void add(Path entry) throws IOException {
        if (!Files.exists(entry) || !seen.add(entry.toRealPath())) return;
        if (Files.isDirectory(entry)) {
            try (Stream<Path> all = Files.walk(entry, FileVisitOption.FOLLOW_LINKS)) {
                for (Path file : (Iterable<Path>) all.filter(Files::isRegularFile)::iterator) {
                    String name = entry.relativize(file).toString();
                    if (isWanted(name)) files.putIfAbsent(name, Files.readAllBytes(file));
                }
            }
            return;
        }
        try (JarFile jar = new JarFile(entry.toFile(), false)) {
            for (JarEntry file : Collections.list(jar.entries())) {
                if (!file.isDirectory() && isWanted(file.getName()))
                    files.putIfAbsent(file.getName(), bytesOf(jar.getInputStream(file)));
            }
            String others = jar.getManifest() == null ? null : jar.getManifest().getMainAttributes().getValue("Class-Path");
            for (String other : others == null ? new String[0] : others.trim().split(" +"))
                add(Paths.get(entry.toUri().resolve(other)));
        } catch (IOException failure) {
            throw new IOException(entry + " is not a jar: " + failure.getMessage());
        }
    }

    private static void write(Path folder) throws Exception {
        Manifest manifest = new Manifest();
        manifest.getMainAttributes().put(Attributes.Name.MANIFEST_VERSION, "1.0");
        manifest.getMainAttributes().putValue("Multi-Release", "true");
        MessageDigest digest = MessageDigest.getInstance("SHA-1");
        try (JarOutputStream jar = new JarOutputStream(
                 new BufferedOutputStream(Files.newOutputStream(folder.resolve("game.jar"))), manifest)) {
            jar.setLevel(0);
            for (Map.Entry<String, byte[]> file : files.entrySet()) {
                String name = file.getKey();
                jar.putNextEntry(new JarEntry(name));
                jar.write(file.getValue());
                if (isPartOfRules(name)) {
                    digest.update((name + " " + file.getValue().length + "\n").getBytes(StandardCharsets.UTF_8));
                    digest.update(file.getValue());
                }
                if (name.matches("(view|ts)/.*")) {
                    Files.createDirectories(folder.resolve(name).getParent());
                    Files.write(folder.resolve(name), file.getValue());
                }
            }
        }
        Files.write(folder.resolve("digest"), String.format("%040x", new BigInteger(1, digest.digest())).getBytes());
    }

    public static void main(String[] arguments) throws Exception {
        try {
            for (int i = 1; i < arguments.length; ++i) add(Paths.get(arguments[i]));
            if (!files.containsKey("com/codingame/game/Referee.class"))
                throw new IOException("it has no class com.codingame.game.Referee");
            if (!files.containsKey("com/codingame/gameengine/core/RefereeMain.class"))
                throw new IOException("it lacks CodinGame's engine: give the game's folder, or add its libraries to the class path");
            write(Paths.get(arguments[0]));
        } catch (IOException failure) {
            System.err.println(failure.getMessage());
            System.exit(1);
        }
    }
}
