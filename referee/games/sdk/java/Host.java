// Plays game after game of one referee in one JVM, over stdin and stdout. It is Java 8, as the older games are.
//
// Petri sends a line "play LEAGUE" and then speaks the SDK's protocol with the referee. After the game the host sends
// READY, or SPENT if it would rather be replaced.

import java.io.BufferedOutputStream;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.lang.reflect.InvocationTargetException;
import java.nio.file.Paths;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Properties;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

public final class Host {
    // A library may keep a little of every game, and this bounds it.
    private static final int MOST_GAMES = 1000;

    // These hold nothing of a game, and are slow to load and to compile.
    private static final String[] SHARED = {"java.", "javax.", "jakarta.", "jdk.", "sun.", "com.sun.", "com.google.",
        "org.aopalliance.", "org.apache.", "org.objectweb.", "org.slf4j.", "org.w3c.", "org.xml.", "net.sf.cglib."};

    private static final InputStream fromPetri = System.in;
    private static final PrintStream toPetri =
        new PrintStream(new BufferedOutputStream(new FileOutputStream(FileDescriptor.out), 1 << 16));
    private static final Map<String, byte[]> classFiles = new HashMap<>();
    private static ZipFile jar;

    // Referees keep state in static fields, so each game gets their classes afresh.
    private static final class GameLoader extends ClassLoader {
        @Override
        protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
            synchronized (getClassLoadingLock(name)) {
                Class<?> loaded = findLoadedClass(name);
                if (loaded != null) return loaded;
                byte[] bytes = classFileOf(name);
                return bytes == null ? super.loadClass(name, resolve) : defineClass(name, bytes, 0, bytes.length);
            }
        }
    }

    // The referee's Scanner reads ahead and closes its stream. This one gives a line at a time, and stays open.
    private static final class GameInput extends InputStream {
        @Override
        public int read() throws IOException {
            if (fromPetri.available() == 0) toPetri.flush();
            return fromPetri.read();
        }

        @Override
        public int read(byte[] buffer, int offset, int length) throws IOException {
            toPetri.flush();
            int count = 0;
            while (count < length) {
                int next = fromPetri.read();
                if (next < 0) return count > 0 ? count : -1;
                buffer[offset + count++] = (byte) next;
                if (next == '\n') break;
            }
            return count;
        }
    }

    // Null for a class that games share.
    private static synchronized byte[] classFileOf(String name) throws ClassNotFoundException {
        if (!classFiles.containsKey(name)) {
            ZipEntry entry = jar.getEntry(name.replace('.', '/') + ".class");
            boolean isShared = entry == null || Arrays.stream(SHARED).anyMatch(name::startsWith);
            try {
                classFiles.put(name, isShared ? null : Pack.bytesOf(jar.getInputStream(entry)));
            } catch (IOException failure) {
                throw new ClassNotFoundException(name, failure);
            }
        }
        return classFiles.get(name);
    }

    // It skips what the last referee left unread.
    private static String nextLeague() throws IOException {
        ByteArrayOutputStream line = new ByteArrayOutputStream();
        for (int next; (next = fromPetri.read()) >= 0;) {
            if (next != '\n') {
                line.write(next);
            } else if (line.toString().startsWith("play ")) {
                return line.toString().substring("play ".length());
            } else {
                line.reset();
            }
        }
        return null;
    }

    private static void play(String league, Properties properties) throws Throwable {
        System.setProperties((Properties) properties.clone());
        System.setProperty("game.mode", "multi");
        System.setProperty("league.level", league);
        System.setIn(new ByteArrayInputStream(new byte[0]));
        System.setOut(System.err);
        Locale.setDefault(Locale.US);
        ClassLoader loader = new GameLoader();
        Thread.currentThread().setContextClassLoader(loader);
        try {
            loader.loadClass("com.codingame.gameengine.core.RefereeMain")
                .getMethod("start", InputStream.class, PrintStream.class)
                .invoke(null, new GameInput(), toPetri);
        } catch (InvocationTargetException failure) {
            throw failure.getCause();
        }
    }

    private static long threadsThatMustEnd() {
        Thread[] threads = new Thread[Thread.activeCount() + 1];
        return Arrays.stream(threads, 0, Thread.enumerate(threads)).filter(thread -> !thread.isDaemon()).count();
    }

    public static void main(String[] arguments) throws IOException {
        jar = new ZipFile(Paths.get(arguments[0]).toFile());
        Properties properties = System.getProperties();
        try {
            String league;
            for (int games = 1; (league = nextLeague()) != null; ++games) {
                play(league, properties);
                boolean isSpent = games == MOST_GAMES || threadsThatMustEnd() > 1;
                toPetri.print(isSpent ? "[[SPENT] 0]\n" : "[[READY] 0]\n");
                toPetri.flush();
            }
        } catch (Throwable failure) {
            toPetri.flush();
            failure.printStackTrace();
        }
        Runtime.getRuntime().halt(1);
    }
}
