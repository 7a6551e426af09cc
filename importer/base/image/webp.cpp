#include "importer/base/image/animation.hpp"
#include "runtime/support/rects.hpp"
#include "runtime/support/text.hpp"

#include <webp/decode.h>
#include <webp/demux.h>
#include <webp/encode.h>
#include <webp/mux.h>

#include <algorithm>
#include <cstring>
#include <memory>
#include <new>

namespace celdye::detail {
namespace {

class WebpDecoder {
public:
    WebpDecoder(ByteSpan bytes, std::uint64_t maxBytes) {
        checkImageBytes(webpSize(bytes), PixelFormat::Direct, maxBytes);
        const WebPData data{bytes.data(), bytes.size()};
        decoder_.reset(WebPAnimDecoderNew(&data, nullptr));
        if (!decoder_ || WebPAnimDecoderGetInfo(decoder_.get(), &info_) == 0)
            throw damagedImage("WebP", "its frames cannot be found");
        canvas_ = Picture{{static_cast<int>(info_.canvas_width), static_cast<int>(info_.canvas_height)}};
    }

    [[nodiscard]] int plays() const noexcept { return static_cast<int>(info_.loop_count); }
    [[nodiscard]] bool hasMore() const noexcept { return WebPAnimDecoderHasMoreFrames(decoder_.get()) != 0; }
    [[nodiscard]] const Picture& canvas() const noexcept { return canvas_; }

    /// Draws the next frame, and returns how long it lasts.
    Time advance() {
        const std::int64_t start = end_;
        std::uint8_t* pixels = nullptr;
        if (WebPAnimDecoderGetNext(decoder_.get(), &pixels, &end_) == 0)
            throw damagedImage("WebP", "a frame cannot be decoded");
        std::memcpy(static_cast<void*>(canvas_.pixels().data()), pixels, canvas_.pixels().size_bytes());
        return std::chrono::milliseconds{end_ - start};
    }

private:
    std::unique_ptr<WebPAnimDecoder, decltype(&WebPAnimDecoderDelete)> decoder_{nullptr, &WebPAnimDecoderDelete};
    WebPAnimInfo info_{};
    Picture canvas_;
    int end_ = 0;
};

WebPBitstreamFeatures webpFeatures(ByteSpan bytes) {
    WebPBitstreamFeatures features{};
    if (WebPGetFeatures(bytes.data(), bytes.size(), &features) != VP8_STATUS_OK)
        throw damagedImage("WebP", "its header is malformed");
    return features;
}

void checkWebpCall(int succeeded) {
    if (succeeded == 0) throw Error("the WebP cannot be encoded", "Write an .apng instead.");
}

void addWebpFrame(WebPAnimEncoder* encoder, const Picture& frame, int start) {
    WebPConfig config;
    WebPPicture picture;
    checkWebpCall(WebPConfigInit(&config));
    checkWebpCall(WebPPictureInit(&picture));
    const std::unique_ptr<WebPPicture, decltype(&WebPPictureFree)> owner{&picture, &WebPPictureFree};
    config.lossless = 1;
    picture.use_argb = 1;
    picture.width = frame.width();
    picture.height = frame.height();
    checkWebpCall(WebPPictureImportRGBA(&picture, rgbaBytes(frame.pixels()).data(), 4 * frame.width()));
    checkWebpCall(WebPAnimEncoderAdd(encoder, &picture, start, &config));
}

}  // namespace

bool isWebp(ByteSpan bytes) noexcept {
    return asText(bytes).starts_with("RIFF") && bytes.size() >= 12 && asText(bytes.subspan(8, 4)) == "WEBP";
}

std::size_t countWebpFrames(ByteSpan bytes) {
    const WebPData data{bytes.data(), bytes.size()};
    const std::unique_ptr<WebPDemuxer, decltype(&WebPDemuxDelete)> parts{WebPDemux(&data), &WebPDemuxDelete};
    if (!parts) throw damagedImage("WebP", "its frames cannot be found");
    return WebPDemuxGetI(parts.get(), WEBP_FF_FRAME_COUNT);
}

Size webpSize(ByteSpan bytes) {
    const WebPBitstreamFeatures features = webpFeatures(bytes);
    return {features.width, features.height};
}

Image decodeWebp(ByteSpan bytes, std::uint64_t maxBytes) {
    WebpDecoder decoder{bytes, maxBytes};
    decoder.advance();
    return toImage(decoder.canvas());
}

int playWebp(ByteSpan bytes, std::uint64_t maxBytes, const FrameSink& show) {
    WebpDecoder decoder{bytes, maxBytes};
    while (decoder.hasMore()) {
        const Time duration = decoder.advance();
        show(decoder.canvas(), duration == Time{} ? asBrowsersShow(duration) : duration);
    }
    return decoder.plays();
}

Bytes encodeWebp(std::span<const TimedPicture> frames, bool loops, int plays) {
    const Size size = frames.front().picture.size();
    if (std::max(size.width, size.height) > WEBP_MAX_DIMENSION)
        throw Error(concat("a WebP is at most ", WEBP_MAX_DIMENSION, " pixels a side"), "Write an .apng instead.");
    WebPAnimEncoderOptions options;
    checkWebpCall(WebPAnimEncoderOptionsInit(&options));
    options.anim_params = {.bgcolor = 0, .loop_count = loops ? 0 : plays};
    const std::unique_ptr<WebPAnimEncoder, decltype(&WebPAnimEncoderDelete)> encoder{
        WebPAnimEncoderNew(size.width, size.height, &options), &WebPAnimEncoderDelete};
    if (!encoder) throw std::bad_alloc{};

    // Each frame starts at its own rounded time, so that the whole keeps its length.
    Time elapsed{};
    int start = 0;
    for (const TimedPicture& frame : frames) {
        addWebpFrame(encoder.get(), frame.picture, start);
        elapsed += frame.duration;
        if (elapsed > std::chrono::hours{24}) throw Error("a WebP plays for at most a day", "Write an .apng instead.");
        start = std::max(start + 1, static_cast<int>(std::chrono::round<std::chrono::milliseconds>(elapsed).count()));
    }
    checkWebpCall(WebPAnimEncoderAdd(encoder.get(), nullptr, start, nullptr));

    WebPData data{};
    const std::unique_ptr<WebPData, void (*)(WebPData*)> owner{&data, [](WebPData* it) { WebPDataClear(it); }};
    checkWebpCall(WebPAnimEncoderAssemble(encoder.get(), &data));
    return {data.bytes, data.bytes + data.size};
}

}  // namespace celdye::detail
