package org.ciga.examples.screen;

import static org.lwjgl.glfw.GLFW.GLFW_CONTEXT_VERSION_MAJOR;
import static org.lwjgl.glfw.GLFW.GLFW_CONTEXT_VERSION_MINOR;
import static org.lwjgl.glfw.GLFW.GLFW_FALSE;
import static org.lwjgl.glfw.GLFW.GLFW_OPENGL_CORE_PROFILE;
import static org.lwjgl.glfw.GLFW.GLFW_OPENGL_FORWARD_COMPAT;
import static org.lwjgl.glfw.GLFW.GLFW_OPENGL_PROFILE;
import static org.lwjgl.glfw.GLFW.GLFW_TRUE;
import static org.lwjgl.glfw.GLFW.GLFW_VISIBLE;

import com.jme3.system.AppSettings;
import java.io.IOException;
import java.util.Objects;
import java.util.Optional;
import org.ciga.examples.options.Invocation;
import org.lwjgl.PointerBuffer;
import org.lwjgl.glfw.GLFW;
import org.lwjgl.glfw.GLFWVidMode;
import org.lwjgl.opengl.GL;
import org.lwjgl.opengl.GL11;
import org.lwjgl.system.Configuration;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.Platform;

/** Finds out whether there can be a window, before the engine tries, and what suits it. */
public final class Screen {
    private static final String SOFTWARE = "(?i).*(llvmpipe|softpipe|swiftshader|software|basic render).*";

    private Screen() {}

    /** The settings for a window on this machine's display. If one was wanted and there can be none, it says why. */
    public static Optional<AppSettings> ifAny(String title, Invocation given) {
        try {
            Optional<AppSettings> screen = given.wantsWindow() ? Optional.of(settings()) : Optional.empty();
            screen.ifPresent(settings -> settings.setTitle(title));
            return screen;
        } catch (IOException none) {
            given.printer().remark("No window, because " + none.getMessage() + ". Here is the story as text.\n");
            return Optional.empty();
        }
    }

    private static AppSettings settings() throws IOException {
        try {
            return probe();
        } catch (LinkageError | IllegalStateException e) {
            throw new IOException("the graphics libraries do not load here (" + e.getMessage() + ")", e);
        }
    }

    private static AppSettings probe() throws IOException {
        if (Platform.get() == Platform.MACOSX) {
            // This build of GLFW hands its calls to the first thread, so the JVM needs no -XstartOnFirstThread.
            Configuration.GLFW_LIBRARY_NAME.set("glfw_async");
            Configuration.GLFW_CHECK_THREAD0.set(false);
        } else if (Platform.get() != Platform.WINDOWS) {
            if (isSet("DISPLAY")) {
                GLFW.glfwInitHint(GLFW.GLFW_PLATFORM, GLFW.GLFW_PLATFORM_X11);
            } else if (!isSet("WAYLAND_DISPLAY")) {
                throw new IOException("there is no display");
            }
        }
        if (!GLFW.glfwInit()) {
            throw failure("the display does not open");
        }
        long monitor = GLFW.glfwGetPrimaryMonitor();
        GLFWVidMode mode = monitor == 0 ? null : GLFW.glfwGetVideoMode(monitor);
        if (mode == null) {
            throw failure("the display has no monitor");
        }
        int width = Math.min(1280, Math.min(mode.width(), mode.height() * 16 / 9));
        AppSettings settings = new AppSettings(true);
        settings.setResolution(width, width * 9 / 16);
        settings.setResizable(true);
        settings.setRenderer(AppSettings.LWJGL_OPENGL32);
        settings.setGammaCorrection(false);
        // Smooth edges would halve a software renderer's frame rate.
        boolean software = renderer().matches(SOFTWARE);
        settings.setSamples(software ? 0 : 4);
        settings.setFrameRate(software ? 30 : 120);
        return settings;
    }

    private static String renderer() throws IOException {
        GLFW.glfwWindowHint(GLFW_VISIBLE, GLFW_FALSE);
        GLFW.glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
        GLFW.glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 2);
        GLFW.glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
        GLFW.glfwWindowHint(GLFW_OPENGL_FORWARD_COMPAT, GLFW_TRUE);
        long window = GLFW.glfwCreateWindow(16, 16, "", 0, 0);
        if (window == 0) {
            throw failure("the display cannot give OpenGL 3.2");
        }
        try {
            GLFW.glfwMakeContextCurrent(window);
            GL.createCapabilities();
            return String.valueOf(GL11.glGetString(GL11.GL_RENDERER));
        } finally {
            GLFW.glfwDestroyWindow(window);
        }
    }

    private static boolean isSet(String variable) {
        return !Objects.requireNonNullElse(System.getenv(variable), "").isBlank();
    }

    private static IOException failure(String what) {
        try (MemoryStack stack = MemoryStack.stackPush()) {
            PointerBuffer description = stack.callocPointer(1);
            boolean explained = GLFW.glfwGetError(description) != GLFW.GLFW_NO_ERROR;
            return new IOException(explained ? what + " (" + description.getStringUTF8(0) + ")" : what);
        }
    }
}
