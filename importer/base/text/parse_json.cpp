#include "importer/base/text/json.hpp"
#include "runtime/support/limits.hpp"
#include "runtime/support/text.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <iterator>
#include <limits>

namespace celdye::detail {
namespace {

constexpr std::string_view byteOrderMark = "\xEF\xBB\xBF";
constexpr std::size_t longestKeyInMessages = 80;

/// nlohmann's message without its own idea of the position, and without its quote of the text, which can be huge.
std::string syntaxProblem(std::string_view message) {
    if (const std::size_t dash = message.find(" - "); dash != std::string_view::npos) message.remove_prefix(dash + 3);
    return std::string{message.substr(0, message.find("; last read"))};
}

std::string_view syntaxRemedy(std::string_view problem, bool ended) {
    const auto mentions = [&](std::string_view part) { return problem.find(part) != std::string_view::npos; };
    if (mentions("UTF-8")) return "Save the file as UTF-8.";
    if (mentions("backslash")) return R"(Write a backslash as \\, or use / in paths.)";
    if (ended && (mentions("end of input") || mentions("missing closing")))
        return "The file is cut short, or a bracket or a quote is never closed.";
    return "Look for a missing or extra comma, bracket or straight double quote there or just before.";
}

}  // namespace

/// Feeds the text to nlohmann's parser, which does not say where a token is, and takes neither raw line breaks in
/// strings nor trailing commas.
class JsonSource {
public:
    class Iterator {
    public:
        using iterator_category = std::input_iterator_tag;
        using value_type = char;
        using difference_type = std::ptrdiff_t;
        using pointer = const char*;
        using reference = char;

        explicit Iterator(JsonSource& source) noexcept : source_(&source) {}
        char operator*() const noexcept { return source_->peek(); }
        Iterator& operator++() noexcept { return source_->advance(), *this; }
        bool operator==(const Iterator& /*end*/) const noexcept { return source_->ended(); }

    private:
        JsonSource* source_;
    };

    explicit JsonSource(std::string_view text) noexcept : text_(text) {
        if (text.starts_with(byteOrderMark)) read_ = byteOrderMark.size();
        findTokenFrom(read_);
    }

    [[nodiscard]] bool ended() const noexcept { return read_ == text_.size(); }
    [[nodiscard]] int tokenLine() const noexcept { return tokenLine_; }

    /// The place of the token that the parser has just reported. Call it once for each.
    Json::Range takeToken(bool isNumber = false) noexcept {
        // The parser only knows that a number has ended once it has read past it.
        const bool overshot = isNumber && (text_[read_ - 1] < '0' || text_[read_ - 1] > '9');
        const Json::Range range{token_, overshot ? read_ - 1 : read_};
        findTokenFrom(range.end);
        return range;
    }

private:
    [[nodiscard]] bool atRawBreak() const noexcept {
        const char letter = text_[read_];
        return letter < ' ' && (letter == '\n' || letter == '\t' || letter == '\r') && read_ > token_ &&
               text_[token_] == '"';
    }

    [[nodiscard]] bool atTrailingComma() const noexcept {
        if (text_[read_] != ',') return false;
        JsonSource ahead = *this;
        // A comma that ends a number is read before that number is reported.
        if (read_ > token_ && text_[token_] != '"') ahead.findTokenFrom(read_);
        return ahead.token_ < text_.size() && (text_[ahead.token_] == '}' || text_[ahead.token_] == ']');
    }

    [[nodiscard]] char peek() const noexcept {
        if (atTrailingComma()) return ' ';
        if (!atRawBreak()) return text_[read_];
        if (!backslashSent_) return '\\';
        return text_[read_] == '\t' ? 't' : 'n';
    }

    void advance() noexcept {
        if (atRawBreak()) {
            backslashSent_ = !backslashSent_;
            if (backslashSent_) return;
            if (text_.substr(read_).starts_with("\r\n")) ++read_;
            if (text_[read_] == '\n') ++breaksInToken_;
        }
        ++read_;
    }

    void findTokenFrom(std::size_t at) noexcept {
        tokenLine_ += std::exchange(breaksInToken_, 0);
        for (; at < text_.size(); ++at) {
            const char letter = text_[at];
            if (letter == '/')
                at = skipComment(at);
            else if (letter == '\n')
                ++tokenLine_;
            else if (letter > ' ' ? letter != ',' && letter != ':' : letter != ' ' && letter != '\t' && letter != '\r')
                break;
        }
        token_ = at;
    }

    /// Gives the comment's last byte.
    std::size_t skipComment(std::size_t begin) noexcept {
        const bool block = text_.substr(begin).starts_with("/*");
        const std::size_t close = block ? text_.find("*/", begin + 2) : text_.find_first_of("\r\n", begin);
        const std::size_t end = close == std::string_view::npos ? text_.size() : close + (block ? 2 : 0);
        tokenLine_ += static_cast<int>(std::ranges::count(text_.substr(begin, end - begin), '\n'));
        return end - 1;
    }

    std::string_view text_;
    std::size_t read_ = 0;
    std::size_t token_ = 0;  ///< Where the next value, key or closing bracket begins.
    int tokenLine_ = 1;
    int breaksInToken_ = 0;
    bool backslashSent_ = false;
};

/// Receives nlohmann's SAX events, whose names it has to keep.
class JsonBuilder final : public nlohmann::json_sax<nlohmann::json> {
public:
    explicit JsonBuilder(JsonSource& source) noexcept : source_(source) {}

    [[nodiscard]] Json finish() { return std::move(members_.front().value); }

    bool null() override { return add(std::monostate{}); }
    bool boolean(bool value) override { return add(value); }
    bool number_integer(std::int64_t value) override { return add(value); }
    bool number_unsigned(std::uint64_t value) override {
        return std::in_range<std::int64_t>(value) ? add(static_cast<std::int64_t>(value))
                                                  : add(static_cast<double>(value));
    }
    bool number_float(double value, const std::string& /*text*/) override { return add(value); }
    bool string(std::string& value) override { return add(value); }
    bool binary(binary_t& /*value*/) override { return false; }
    bool start_object(std::size_t /*size*/) override { return open(Json::Object{}); }
    bool start_array(std::size_t /*size*/) override { return open(Json::Array{}); }

    bool key(std::string& key) override {
        Json::Member& member = members_.emplace_back();
        member.key = key;
        member.keyBegin = source_.takeToken().begin;
        if (key.size() <= longestKeyInMessages) member.value.key_ = key;
        return true;
    }

    bool end_object() override {
        const auto first = firstChild();
        std::get<Json::Object>(innermost().value_)
            .assign(std::move_iterator{first}, std::move_iterator{members_.end()});
        return close();
    }

    bool end_array() override {
        auto& elements = std::get<Json::Array>(innermost().value_);
        elements.reserve(static_cast<std::size_t>(members_.end() - firstChild()));
        for (auto child = firstChild(); child != members_.end(); ++child) elements.push_back(std::move(child->value));
        return close();
    }

    bool parse_error(std::size_t /*position*/, const std::string& /*token*/,
                     const nlohmann::json::exception& failure) override {
        const std::string problem = syntaxProblem(failure.what());
        throw Error(concat("line ", source_.tokenLine(), ": not valid JSON: ", problem),
                    syntaxRemedy(problem, source_.ended()));
    }

private:
    Json& innermost() { return members_[open_.back()].value; }
    Json::Object::iterator firstChild() { return members_.begin() + static_cast<std::ptrdiff_t>(open_.back() + 1); }

    template <typename Value>
    bool add(Value value) {
        if (open_.empty()) {
            members_.emplace_back();
        } else if (innermost().isArray()) {
            Json& element = members_.emplace_back().value;
            element.key_ = innermost().key_;
            element.element_ = true;
        }
        Json& json = members_.back().value;
        json.value_ = std::move(value);
        json.line_ = source_.tokenLine();
        json.range_ = source_.takeToken(json.isNumber());
        return true;
    }

    template <typename Container>
    bool open(Container container) {
        add(std::move(container));
        if (open_.size() == maxNesting)
            throw members_.back().value.error(concat("the nesting is past the limit of ", maxNesting, " levels"));
        open_.push_back(members_.size() - 1);
        return true;
    }

    bool close() {
        innermost().range_.end = source_.takeToken().end;
        members_.erase(firstChild(), members_.end());
        open_.pop_back();
        return true;
    }

    JsonSource& source_;
    Json::Object members_;  ///< Each open container, followed by its children so far: each is then allocated once.
    std::vector<std::size_t> open_;
};

Json parseJson(std::string_view text) {
    if (text.starts_with("\xFF\xFE") || text.starts_with("\xFE\xFF") || text.find('\0') != std::string_view::npos)
        throw Error("the file is UTF-16, or is not text", "Save it as UTF-8.");
    checkLimit(text.size(), std::numeric_limits<int>::max(), "bytes of JSON");

    JsonSource source{text};
    JsonBuilder builder{source};
    nlohmann::json::sax_parse(JsonSource::Iterator{source}, JsonSource::Iterator{source}, &builder,
                              nlohmann::json::input_format_t::json, /*strict=*/true, /*ignore_comments=*/true);
    return builder.finish();
}

}  // namespace celdye::detail
