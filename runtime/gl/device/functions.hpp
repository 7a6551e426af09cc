// The few functions and numbers of OpenGL that celdye uses. They come from the game's own loader, so that celdye needs
// no OpenGL header or library, and cannot clash with the game's.
#pragma once

#include <celdye/gl.hpp>

#include <cstddef>
#include <cstdint>
#include <string>

#ifdef _WIN32
#define CELDYE_GL_CALL __stdcall
#else
#define CELDYE_GL_CALL
#endif

namespace celdye::detail {

/// Looks a function up as it is made.
template <typename Result, typename... Arguments>
class GlFunction {
public:
    GlFunction(const gl::Loader& loader, const char* name) : pointer_(reinterpret_cast<Pointer>(loader(name))) {}

    Result operator()(Arguments... arguments) const { return pointer_(arguments...); }
    explicit operator bool() const noexcept { return pointer_ != nullptr; }

private:
    using Pointer = Result(CELDYE_GL_CALL*)(Arguments...);
    Pointer pointer_;
};

struct Gl {
    using Name = unsigned;
    enum Enum : unsigned {
        One = 1,
        TriangleStrip = 5,
        OneMinusSrcAlpha = 0x0303,
        CullFace = 0x0B44,
        DepthTest = 0x0B71,
        Viewport = 0x0BA2,
        Blend = 0x0BE2,
        UnpackAlignment = 0x0CF5,
        PackAlignment = 0x0D05,
        MaxTextureSize = 0x0D33,
        Texture2D = 0x0DE1,
        UnsignedByte = 0x1401,
        UnsignedShort = 0x1403,
        UnsignedInt = 0x1405,
        Float = 0x1406,
        Color = 0x1800,
        Red = 0x1903,
        Rgba = 0x1908,
        Luminance = 0x1909,
        Renderer = 0x1F01,
        Version = 0x1F02,
        Nearest = 0x2600,
        Linear = 0x2601,
        MagFilter = 0x2800,
        MinFilter = 0x2801,
        WrapS = 0x2802,
        WrapT = 0x2803,
        FuncAdd = 0x8006,
        Luminance8 = 0x8040,
        Rgba8 = 0x8058,
        VertexArray = 0x8074,
        ColorArray = 0x8076,
        TextureCoordArray = 0x8078,
        ClampToEdge = 0x812F,
        R8 = 0x8229,
        Texture0 = 0x84C0,
        ArrayBuffer = 0x8892,
        StreamDraw = 0x88E0,
        StaticDraw = 0x88E4,
        FragmentShader = 0x8B30,
        VertexShader = 0x8B31,
        LinkStatus = 0x8B82,
        FramebufferBinding = 0x8CA6,
        ReadFramebuffer = 0x8CA8,
        ReadFramebufferBinding = 0x8CAA,
        ColorAttachment0 = 0x8CE0,
        Framebuffer = 0x8D40,
    };

    /// `isLegacy` is for a compatibility context, which may be as old as 2.1.
    Gl(gl::Loader ofContext, bool isLegacy) : load(std::move(ofContext)), legacy(isLegacy) {}

    [[nodiscard]] int integer(Enum which) const {
        int value = 0;
        getIntegerv(which, &value);
        return value;
    }
    [[nodiscard]] std::string text(Enum which) const {
        const char* value = getString ? getString(which) : nullptr;
        return value != nullptr ? value : "";
    }

    template <typename... Arguments>
    using Procedure = GlFunction<void, Arguments...>;

    gl::Loader load;
    bool legacy;

    GlFunction<const char*, Enum> getString{load, "glGetString"};
    Procedure<Enum, int*> getIntegerv{load, "glGetIntegerv"};
    Procedure<Enum> enable{load, "glEnable"};
    Procedure<Enum> disable{load, "glDisable"};
    Procedure<Enum, Enum> blendFunc{load, "glBlendFunc"};
    Procedure<Enum> blendEquation{load, "glBlendEquation"};
    Procedure<int, int, int, int> viewport{load, "glViewport"};
    Procedure<Enum, int> pixelStorei{load, "glPixelStorei"};
    Procedure<> flush{load, "glFlush"};

    Procedure<int, Name*> genTextures{load, "glGenTextures"};
    Procedure<int, const Name*> deleteTextures{load, "glDeleteTextures"};
    Procedure<unsigned> activeTexture{load, "glActiveTexture"};
    Procedure<Enum, Name> bindTexture{load, "glBindTexture"};
    Procedure<Enum, Enum, Enum> texParameteri{load, "glTexParameteri"};
    Procedure<Enum, int, Enum, int, int, int, Enum, Enum, const void*> texImage2D{load, "glTexImage2D"};
    Procedure<Enum, int, int, int, int, int, Enum, Enum, const void*> texSubImage2D{load, "glTexSubImage2D"};
    Procedure<Enum, int, int, int, int, int, int, int> copyTexSubImage2D{load, "glCopyTexSubImage2D"};

    Procedure<int, Name*> genFramebuffers{load, "glGenFramebuffers"};
    Procedure<int, const Name*> deleteFramebuffers{load, "glDeleteFramebuffers"};
    Procedure<Enum, Name> bindFramebuffer{load, "glBindFramebuffer"};
    Procedure<Enum, Enum, Enum, Name, int> framebufferTexture2D{load, "glFramebufferTexture2D"};
    Procedure<Enum, int, const float*> clearBufferfv{load, "glClearBufferfv"};
    Procedure<int, int, int, int, Enum, Enum, void*> readPixels{load, "glReadPixels"};

    Procedure<int, Name*> genBuffers{load, "glGenBuffers"};
    Procedure<int, const Name*> deleteBuffers{load, "glDeleteBuffers"};
    Procedure<Enum, Name> bindBuffer{load, "glBindBuffer"};
    Procedure<Enum, std::ptrdiff_t, const void*, Enum> bufferData{load, "glBufferData"};
    Procedure<Enum, std::ptrdiff_t, std::ptrdiff_t, const void*> bufferSubData{load, "glBufferSubData"};
    Procedure<int, Name*> genVertexArrays{load, "glGenVertexArrays"};
    Procedure<int, const Name*> deleteVertexArrays{load, "glDeleteVertexArrays"};
    Procedure<Name> bindVertexArray{load, "glBindVertexArray"};
    Procedure<int> enableVertexAttribArray{load, "glEnableVertexAttribArray"};
    Procedure<int> disableVertexAttribArray{load, "glDisableVertexAttribArray"};
    Procedure<int, int, Enum, bool, int, std::uintptr_t> vertexAttribPointer{load, "glVertexAttribPointer"};
    Procedure<int, unsigned> vertexAttribDivisor{load, legacy ? "glVertexAttribDivisorARB" : "glVertexAttribDivisor"};
    Procedure<Enum, int, int, int> drawArraysInstanced{load,
                                                       legacy ? "glDrawArraysInstancedARB" : "glDrawArraysInstanced"};

    GlFunction<Name, Enum> createShader{load, "glCreateShader"};
    Procedure<Name, int, const char* const*, const int*> shaderSource{load, "glShaderSource"};
    Procedure<Name> compileShader{load, "glCompileShader"};
    Procedure<Name, int, int*, char*> getShaderInfoLog{load, "glGetShaderInfoLog"};
    Procedure<Name> deleteShader{load, "glDeleteShader"};
    GlFunction<Name> createProgram{load, "glCreateProgram"};
    Procedure<Name, Name> attachShader{load, "glAttachShader"};
    Procedure<Name> linkProgram{load, "glLinkProgram"};
    Procedure<Name, Enum, int*> getProgramiv{load, "glGetProgramiv"};
    Procedure<Name, int, int*, char*> getProgramInfoLog{load, "glGetProgramInfoLog"};
    Procedure<Name> deleteProgram{load, "glDeleteProgram"};
    Procedure<Name> useProgram{load, "glUseProgram"};
    GlFunction<int, Name, const char*> getAttribLocation{load, "glGetAttribLocation"};
    GlFunction<int, Name, const char*> getUniformLocation{load, "glGetUniformLocation"};
    Procedure<int, int> uniform1i{load, "glUniform1i"};
    Procedure<int, float, float> uniform2f{load, "glUniform2f"};
    Procedure<int, float, float, float, float> uniform4f{load, "glUniform4f"};
    Procedure<int, int, const float*> uniform4fv{load, "glUniform4fv"};
    Procedure<int, int, bool, const float*> uniformMatrix3fv{load, "glUniformMatrix3fv"};

    // Only a compatibility context has these.
    Procedure<Enum, int, Enum, Enum, void*> getTexImage{load, "glGetTexImage"};
    Procedure<unsigned> pushClientAttrib{load, "glPushClientAttrib"};
    Procedure<> popClientAttrib{load, "glPopClientAttrib"};
    Procedure<Enum> disableClientState{load, "glDisableClientState"};
};

}  // namespace celdye::detail
