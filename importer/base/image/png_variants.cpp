// Deflate copies what it has seen, and pixel art repeats its pixels whatever their colours are. So the repeats are
// found once, among indices. A colour is spelt out only where the window holds no pixel of it, in codes that are of one
// length for every byte. A palette then changes only those few codes, and the checksums.
#include "importer/base/image/png.hpp"

#include "runtime/support/rects.hpp"

#include <algorithm>
#include <bit>
#include <cstring>
#include <iterator>
#include <numeric>
#include <queue>
#include <utility>

namespace celdye::detail {
namespace {

// From RFC 1950 and RFC 1951.
constexpr std::size_t deflateWindow = 32'768;
constexpr std::uint32_t shortestCopy = 3;
constexpr std::uint32_t longestCopy = 258;
constexpr std::size_t endOfBlock = 256;
constexpr std::size_t lengthSymbols = 286;
constexpr std::size_t distanceSymbols = 30;
constexpr int longestCode = 15;
constexpr std::uint64_t adlerModulus = 65'521;

/// Stands among the indices for the byte that starts a row.
constexpr std::uint8_t rowStart = 255;

/// A copy of `length` bytes from `distance` back, or with no distance the index `length`, spelt out.
struct Token {
    std::uint16_t length;
    std::uint16_t distance;
};

/// Finds repeats among pixels, and gives them in the bytes of the RGBA rows.
class RepeatFinder {
public:
    /// `symbols` has room for a word past the last row, so that they can be compared by words.
    RepeatFinder(Size size, Bytes symbols)
        : stride_(static_cast<std::uint32_t>(size.width) + 1),
          end_(stride_ * static_cast<std::uint32_t>(size.height)),
          symbols_(std::move(symbols)) {}

    std::vector<Token> run() && {
        for (std::uint32_t at = 0; at < end_;) {
            const Repeat repeat = bestAt(at);
            const std::uint32_t next = at + std::max(repeat.length, 1U);
            if (repeat.length == 0)
                tokens_.push_back({symbols_[at], 0});
            else
                addCopies(byteOf(next) - byteOf(at), byteOf(at) - byteOf(repeat.from));
            // A repeat from one back is a run whose length is known, so the loop need not measure it again.
            if (repeat.from + 1 == at && repeat.length > 4) remember(std::exchange(at, next - 3));
            while (at < next) {
                remember(at++);
                // The inside of a run of one colour is nothing to come back to.
                if (wordAt<std::uint32_t>(at) == wordAt<std::uint32_t>(at - 1))
                    at += std::max(repeatLength(at - 1, at, next - at), 3U) - 3;
            }
        }
        return std::move(tokens_);
    }

private:
    struct Repeat {
        std::uint32_t from = 0;
        std::uint32_t length = 0;
        int worth = 0;
    };

    static constexpr int hashBits = 12;
    static constexpr std::uint32_t pixelWindow = deflateWindow / sizeof(Color);
    static constexpr std::uint32_t longestRepeat = 64;

    [[nodiscard]] std::uint32_t byteOf(std::uint32_t at) const { return 4 * at - 3 * ((at + stride_ - 1) / stride_); }

    template <typename Word>
    [[nodiscard]] Word wordAt(std::uint32_t at) const {
        Word word = 0;
        std::memcpy(&word, &symbols_[at], sizeof word);
        return word;
    }
    template <typename Word>
    [[nodiscard]] std::size_t hashAt(std::uint32_t at) const {
        return wordAt<Word>(at) * 0x9e3779b1U >> (32 - hashBits);
    }

    [[nodiscard]] std::uint32_t repeatLength(std::uint32_t from, std::uint32_t at, std::uint32_t most) const {
        most = std::min(most, end_ - at);
        for (std::uint32_t length = 0; length < most; length += sizeof(std::uint64_t)) {
            const std::uint64_t differs = wordAt<std::uint64_t>(from + length) ^ wordAt<std::uint64_t>(at + length);
            const int sameBits =
                std::endian::native == std::endian::little ? std::countr_zero(differs) : std::countl_zero(differs);
            if (differs != 0) return std::min(most, length + static_cast<std::uint32_t>(sameBits) / 8);
        }
        return most;
    }

    void remember(std::uint32_t at) {
        lastOne_[symbols_[at]] = at;
        lastTwo_[hashAt<std::uint16_t>(at)] = at;
        earlierFour_[at % pixelWindow] = std::exchange(lastFour_[hashAt<std::uint32_t>(at)], at);
    }

    [[nodiscard]] Repeat bestAt(std::uint32_t at) const {
        Repeat best;
        const auto consider = [&](std::uint32_t from, std::uint32_t most) {
            // Only a longer repeat is looked into, and one symbol rules most out.
            if (from >= at || at - from > pixelWindow || symbols_[from + best.length] != symbols_[at + best.length])
                return;
            const std::uint32_t length = repeatLength(from, at, most);
            // A pixel that is not copied costs about four bits, and each doubling of the distance one.
            const int worth = 4 * static_cast<int>(length) + 16 - static_cast<int>(std::bit_width(at - from));
            if (length > (symbols_[at] == rowStart ? 1U : 0U) && worth > best.worth) best = {from, length, worth};
        };
        consider(at - 1, end_);
        if (best.length >= longestRepeat) return best;
        consider(at - stride_, longestRepeat);
        consider(lastOne_[symbols_[at]], longestRepeat);
        consider(lastTwo_[hashAt<std::uint16_t>(at)], longestRepeat);
        std::uint32_t from = lastFour_[hashAt<std::uint32_t>(at)];
        for (int tries = 0; tries < 8 && best.length < longestRepeat && from != 0 && at - from <= pixelWindow;
             ++tries) {
            consider(from, longestRepeat);
            from = earlierFour_[from % pixelWindow];
        }
        return best;
    }

    void addCopies(std::uint32_t length, std::uint32_t distance) {
        while (length > 0) {
            const std::uint32_t piece = length <= longestCopy ? length : std::min(longestCopy, length - shortestCopy);
            tokens_.push_back({static_cast<std::uint16_t>(piece), static_cast<std::uint16_t>(distance)});
            length -= piece;
        }
    }

    std::uint32_t stride_;
    std::uint32_t end_;
    Bytes symbols_;
    std::vector<Token> tokens_;
    // Where one, two and four symbols last came. A stale place does no harm, since each is compared.
    std::array<std::uint32_t, 256> lastOne_{};
    std::vector<std::uint32_t> lastTwo_ = std::vector<std::uint32_t>(1 << hashBits);
    std::vector<std::uint32_t> lastFour_ = std::vector<std::uint32_t>(1 << hashBits);
    std::vector<std::uint32_t> earlierFour_ = std::vector<std::uint32_t>(pixelWindow);
};

/// A symbol, and the bits that follow it.
struct Coded {
    std::size_t symbol;
    int extraBits;
    std::uint32_t extra;
};

/// Lengths and distances both have `1 << fineBits` symbols for each doubling.
constexpr Coded codeFor(std::uint32_t value, int fineBits) {
    const int extraBits = std::max(static_cast<int>(std::bit_width(value)) - 1 - fineBits, 0);
    return {(static_cast<std::size_t>(extraBits) << fineBits) + (value >> extraBits), extraBits,
            value & ((1U << extraBits) - 1)};
}

Coded codeOfLength(std::uint32_t length) {
    if (length == longestCopy) return {lengthSymbols - 1, 0, 0};
    Coded coded = codeFor(length - shortestCopy, 2);
    coded.symbol += endOfBlock + 1;
    return coded;
}

Coded codeOfDistance(std::uint32_t distance) { return codeFor(distance - 1, 1); }

/// Huffman's lengths. No symbol counts for under a 400th of the whole, which keeps every length within the limit.
std::vector<int> codeLengths(std::span<const std::uint64_t> counts) {
    const std::uint64_t least = std::accumulate(counts.begin(), counts.end(), std::uint64_t{0}) / 400 + 1;
    using Node = std::pair<std::uint64_t, std::size_t>;
    std::priority_queue<Node, std::vector<Node>, std::greater<>> lightest;
    std::vector<std::size_t> parents(counts.size());
    for (std::size_t i = 0; i < counts.size(); ++i)
        if (counts[i] != 0) lightest.emplace(std::max(counts[i], least), i);
    while (lightest.size() > 1) {
        std::uint64_t weight = 0;
        for (int child = 0; child < 2; ++child, lightest.pop()) {
            weight += lightest.top().first;
            parents[lightest.top().second] = parents.size();
        }
        lightest.emplace(weight, parents.size());
        parents.push_back(0);
    }
    std::vector<int> lengths(parents.size());
    for (std::size_t i = parents.size(); i-- > 0;) lengths[i] = parents[i] == 0 ? 0 : lengths[parents[i]] + 1;
    lengths.resize(counts.size());
    return lengths;
}

std::uint32_t reversedBits(std::uint32_t value, int count) {
    std::uint32_t reversed = 0;
    for (int bit = 0; bit < count; ++bit) reversed = reversed << 1 | (value >> bit & 1);
    return reversed;
}

/// The canonical codes, with their first bit lowest.
std::vector<std::uint32_t> codesOf(std::span<const int> lengths) {
    std::vector<std::uint32_t> codes(lengths.size());
    std::uint32_t next = 0;
    for (int length = 1; length <= longestCode; ++length, next <<= 1)
        for (std::size_t i = 0; i < lengths.size(); ++i)
            if (lengths[i] == length) codes[i] = reversedBits(next++, length);
    return codes;
}

class BitWriter {
public:
    explicit BitWriter(Bytes& bytes) : bytes_(bytes) {}

    [[nodiscard]] std::uint64_t position() const { return 8 * std::uint64_t{bytes_.size()} + count_; }
    void put(std::uint32_t value, int bits) {
        held_ |= std::uint64_t{value} << count_;
        count_ += bits;
        if (count_ < 32) return;
        appendNumber<std::uint32_t>(bytes_, static_cast<std::uint32_t>(held_));
        held_ >>= 32;
        count_ -= 32;
    }
    /// Fills up the last byte.
    void finish() {
        for (; count_ > 0; count_ -= 8, held_ >>= 8) bytes_.push_back(static_cast<std::uint8_t>(held_));
    }

private:
    Bytes& bytes_;
    std::uint64_t held_ = 0;
    int count_ = 0;
};

/// The heading of the one block. Its own code gives a length five bits, and a repeat of the last length one.
void putHeading(BitWriter& out, std::span<const int> lengths) {
    constexpr int lastBlockWithOwnCodes = 0b101;
    out.put(lastBlockWithOwnCodes, 3);
    out.put(lengthSymbols - 257, 5);
    out.put(distanceSymbols - 1, 5);
    out.put(19 - 4, 4);
    for (int i = 0; i < 19; ++i) out.put(i == 0 ? 1 : i < 3 ? 0 : 5, 3);  // The order starts 16, 17, 18.
    for (std::size_t i = 0; i < lengths.size();) {
        std::uint32_t same = 0;
        while (i > 0 && same < 6 && i + same < lengths.size() && lengths[i + same] == lengths[i - 1]) ++same;
        if (same >= 3)
            out.put((same - 3) << 1, 3);
        else
            out.put(reversedBits(16 + lengths[i], 5), 5);
        i += same >= 3 ? same : 1;
    }
}

/// The lengths of the codes for bytes and lengths, and then of those for distances.
std::vector<int> lengthsFor(std::span<const Token> tokens) {
    // All bytes count as the first symbol, whose code then grows by 8 bits. A ninth of the whole keeps that short.
    std::vector<std::uint64_t> counts(lengthSymbols);
    std::vector<std::uint64_t> distances(distanceSymbols);
    counts[endOfBlock] = distances[0] = distances[1] = 1;
    for (const Token token : tokens) {
        ++counts[token.distance == 0 ? 0 : codeOfLength(token.length).symbol];
        if (token.distance != 0) ++distances[codeOfDistance(token.distance).symbol];
    }
    counts[0] = std::max<std::uint64_t>(4 * counts[0], tokens.size() / 8 + 1);
    std::vector<int> lengths = codeLengths(counts);
    std::fill_n(lengths.begin(), endOfBlock, lengths[0] + 8);
    std::ranges::copy(codeLengths(distances), std::back_inserter(lengths));
    return lengths;
}

}  // namespace

RgbaPngWriter::RgbaPngWriter(Size size, std::span<const ColorRun> runs) : size_(size) {
    const std::vector<Token> tokens = RepeatFinder{size, layOut(runs)}.run();
    const std::vector<int> lengths = lengthsFor(tokens);
    const std::vector<std::uint32_t> codes = codesOf(std::span{lengths}.first(lengthSymbols));
    const std::vector<std::uint32_t> distanceCodes = codesOf(std::span{lengths}.last(distanceSymbols));
    std::copy_n(codes.begin(), byteCodes_.size(), byteCodes_.begin());
    byteBits_ = lengths[0];

    stream_ = {0x78, 0x5e};
    BitWriter out{stream_};
    putHeading(out, lengths);
    for (const Token token : tokens) {
        if (token.distance != 0) {
            const Coded length = codeOfLength(token.length);
            const Coded distance = codeOfDistance(token.distance);
            const int distanceBits = lengths[lengthSymbols + distance.symbol];
            out.put(codes[length.symbol] | length.extra << lengths[length.symbol],
                    lengths[length.symbol] + length.extraBits);
            out.put(distanceCodes[distance.symbol] | distance.extra << distanceBits, distanceBits + distance.extraBits);
        } else if (token.length == rowStart) {
            out.put(codes[0], byteBits_);  // No filter.
        } else {
            blanks_.push_back({out.position(), static_cast<std::uint8_t>(token.length)});
            for (std::size_t channel = 0; channel < sizeof(Color); ++channel) out.put(0, byteBits_);
        }
    }
    out.put(codes[endOfBlock], lengths[endOfBlock]);
    out.finish();
}

/// Adler's checksum sums the bytes, and sums each times its distance from the end. Both are linear in the palette.
Bytes RgbaPngWriter::layOut(std::span<const ColorRun> runs) {
    Bytes symbols(areaOf(size_) + size_.height + sizeof(std::uint64_t));
    std::uint8_t* out = symbols.data();
    std::uint64_t bytesLeft = areaOf(size_) * sizeof(Color) + size_.height;
    std::uint64_t leftInRow = 0;
    for (const ColorRun run : runs) {
        for (std::uint64_t rest = run.length; rest > 0;) {
            if (leftInRow == 0) {
                *out++ = rowStart;
                --bytesLeft;
                leftInRow = size_.width;
            }
            const std::uint64_t length = std::min(rest, leftInRow);
            // Most runs fit in a word, which one store fills. The next run overwrites what is too much.
            std::fill_n(out, sizeof(std::uint64_t), static_cast<std::uint8_t>(run.number));
            if (length > sizeof(std::uint64_t)) std::fill_n(out, length, static_cast<std::uint8_t>(run.number));
            out += length;
            Weight& weight = weights_[run.number];
            weight.pixels += length;
            weight.distances += length * bytesLeft - sizeof(Color) * (length * (length - 1) / 2);
            bytesLeft -= length * sizeof(Color);
            leftInRow -= length;
            rest -= length;
        }
    }
    return symbols;
}

Bytes RgbaPngWriter::write(std::span<const Color> palette) const {
    Bytes stream = stream_;
    stream.resize(stream.size() + 2);
    for (const Blank& blank : blanks_) {
        std::uint64_t bit = blank.bit;
        for (const std::uint8_t byte : rgbaBytes(palette.subspan(blank.index, 1))) {
            const std::uint32_t code = byteCodes_[byte] << bit % 8;
            for (std::size_t i = 0; i < 3; ++i) stream[bit / 8 + i] |= static_cast<std::uint8_t>(code >> 8 * i);
            bit += byteBits_;
        }
    }
    stream.resize(stream_.size());

    std::uint64_t sum = 1;
    std::uint64_t weighted = areaOf(size_) * sizeof(Color) + size_.height;
    for (std::size_t index = 0; index < palette.size(); ++index) {
        const Weight weight = weights_[index];
        for (std::uint64_t channel = 0; const std::uint8_t byte : rgbaBytes(palette.subspan(index, 1))) {
            sum += byte * weight.pixels;
            weighted += byte * ((weight.distances - channel++ * weight.pixels) % adlerModulus);
        }
    }
    appendNumber<std::uint32_t, std::endian::big>(
        stream, static_cast<std::uint32_t>(weighted % adlerModulus << 16 | sum % adlerModulus));
    return rgbaPngOfStream(size_, stream);
}

}  // namespace celdye::detail
