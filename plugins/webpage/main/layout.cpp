#include "webpage/main/layout.hpp"

#include <array>

#include "markup/text_rules.hpp"

namespace verbatim::webpage::main_content {
namespace {

using namespace markup;

constexpr Index words_per_block = 16;
constexpr std::size_t words_per_summary = 40;
// A row stays one block while its cells are as short as those of a table of data.
constexpr float longest_joined_cells = 200;

// Five counts in one number, so that a byte of text costs one addition.
enum class Count { characters, commas, stops, digits, capitals };
constexpr unsigned count_bits = 12;
constexpr std::size_t bytes_per_sum = 1024;

constexpr std::uint64_t one(Count count) {
  return std::uint64_t{1} << (count_bits * static_cast<unsigned>(count));
}
constexpr float extract(std::uint64_t sum, Count count) {
  return static_cast<float>(static_cast<int>(sum / one(count) % (1U << count_bits)));
}

constexpr auto counts_of_byte = [] {
  using enum Count;
  std::array<std::uint64_t, 256> counts{};
  for (int byte = '!'; byte <= '~'; ++byte) counts[byte] = one(characters);
  // Not 0xC2, which leads the no-break space and a few signs.
  for (int byte = 0xC3; byte <= 0xF4; ++byte) counts[byte] = one(characters);
  // A Chinese, Japanese or Korean character says as much as three letters.
  for (int byte = 0xE3; byte <= 0xED; ++byte) counts[byte] = 3 * one(characters);
  counts[0xEF] += one(commas);  // It leads their wide punctuation.
  for (int byte = '0'; byte <= '9'; ++byte) counts[byte] += one(digits);
  for (int byte = 'A'; byte <= 'Z'; ++byte) counts[byte] += one(capitals);
  for (const char byte : {',', ';'}) counts[byte] += one(commas);
  for (const char byte : {'.', '?', '!'}) counts[byte] += one(stops);
  return counts;
}();

// What an element makes of all the text inside it.
namespace style {
constexpr std::uint8_t hidden = 1U << 0U;
constexpr std::uint8_t link = 1U << 1U;
constexpr std::uint8_t emphasis = 1U << 2U;
constexpr std::uint8_t control = 1U << 3U;
constexpr std::uint8_t code = 1U << 4U;
constexpr std::uint8_t unbroken = 1U << 5U;  // It is one block, whatever it holds.
}  // namespace style

constexpr auto style_of_tag = [] {
  std::array<std::uint8_t, element_table.size()> styles{};
  const auto give = [&](std::uint8_t style, std::initializer_list<Tag> tags) {
    for (const Tag tag : tags) styles[static_cast<std::size_t>(tag)] |= style;
  };
  give(style::link, {"a"_tag});
  give(style::emphasis, {"b"_tag, "strong"_tag, "i"_tag, "em"_tag});
  give(style::control, {"button"_tag, "label"_tag, "select"_tag, "textarea"_tag});
  give(style::code, {"code"_tag, "pre"_tag, "tt"_tag, "kbd"_tag, "samp"_tag, "math"_tag});
  give(style::unbroken, {"pre"_tag, "select"_tag});
  return styles;
}();

class LayoutEvents : public IgnoreEvents {
 public:
  LayoutEvents(std::string_view html, std::function<void(Layout)> take)
      : html_(html), take_(std::move(take)) {
    layout_.elements.reserve(html.size() / 128);
    layout_.blocks.reserve(html.size() / 256);
    layout_.elements.push_back({.span = {0, html.size()}});
  }

  [[gnu::always_inline]] void open(const OpenElement& element, const Token& tag) {
    if (element.effect != TextEffect::none) edge(element.effect, tag.span.start, true);
    const auto styles = static_cast<std::uint8_t>(
        open_[depth_].styles | style_of_tag[static_cast<std::size_t>(element.tag)] |
        (element.effect == TextEffect::hidden ? style::hidden : 0));
    if (++depth_ == open_.size()) open_.emplace_back();
    open_[depth_] = {.start = tag.span.start, .tag = element.tag, .styles = styles};

    if (element.tag == "a"_tag) last_link_ = tag.span.start;
    if (element.tag == "img"_tag) ++block_.images;
    if (element.tag == "input"_tag) ++block_.inputs;
    if (element.tag == "meta"_tag) read_meta(tag.span.start);
  }

  [[gnu::always_inline]] void close(const OpenElement& element, Span tag) {
    if (depth_ == listed_depth_) {
      Element& closed = layout_.elements[open_[listed_depth_--].element];
      closed.span.end = tag.end;
      closed.end_block = static_cast<Index>(layout_.blocks.size()) + (has_text() ? 1 : 0);
    }
    shallowest_ = std::min(shallowest_, --depth_);
    if (element.effect != TextEffect::none) edge(element.effect, tag.end, false);
  }

  [[gnu::always_inline]] void text(const Token& token) {
    if (!has_style(style::hidden)) {
      if (skip_space(html_.substr(0, token.inner.end), token.inner.start) == token.inner.end)
        return;
      markup::push_text(*this, html_, token);
    } else if (open_[depth_].tag == "title"_tag && !has_title_) {
      has_title_ = true;
      read_summary(token.inner, layout_.title);
    }
  }

  void verbatim(Span span) { add_text(html_, span); }
  void replacement(Span /*span*/, std::string_view text) { add_text(text, {0, text.size()}); }

  void finish() {
    end_block(html_.size());
    layout_.elements.front().end_block = static_cast<Index>(layout_.blocks.size());
    take_(std::move(layout_));
  }

 private:
  struct Open {
    std::size_t start = 0;
    Index element = 0;  // Down to `listed_depth_`.
    Tag tag = Tag::unknown;
    std::uint8_t styles = 0;
  };

  [[nodiscard]] bool has_style(std::uint8_t any) const { return (open_[depth_].styles & any) != 0; }
  [[nodiscard]] bool has_text() const { return block_.length > 0; }

  void edge(TextEffect effect, std::size_t at, bool is_start) {
    if (has_style(style::hidden | style::unbroken)) return;
    if (effect == TextEffect::hidden || effect == TextEffect::space) return;
    if (effect == TextEffect::hard_line) {
      if (!is_start) return;
      if (!std::exchange(is_after_line_break_, true)) {
        block_.line_breaks += has_text() ? 1 : 0;
        return;
      }
    }
    if (effect == TextEffect::cell && has_text() && block_.line_breaks == 0 &&
        block_.length <= longest_joined_cells) {
      return;
    }
    end_block(at);
  }

  void end_block(std::size_t at) {
    if (has_text()) {
      // Those that turned out to hold only a part of the block.
      const auto block = static_cast<Index>(layout_.blocks.size());
      while (layout_.elements.size() > block_.element + 1 &&
             layout_.elements.back().first_block == block) {
        layout_.elements.pop_back();
      }
      block_.span.end = at;
      layout_.blocks.push_back(block_);
      block_ = {.first_word = static_cast<Index>(layout_.words.size())};
    }
    block_.span.start = at;
  }

  void list_open_elements() {
    while (listed_depth_ < depth_) {
      const Index parent = open_[listed_depth_].element;
      Open& open = open_[++listed_depth_];
      open.element = static_cast<Index>(layout_.elements.size());
      layout_.elements.push_back({.span = {open.start, open.start},
                                  .parent = parent,
                                  .first_block = static_cast<Index>(layout_.blocks.size()),
                                  .tag = open.tag});
    }
  }

  void add_text(std::string_view source, Span span) {
    const bool starts_block = !has_text();
    const float length = count(slice(source, span));
    if (length == 0) return;
    if (starts_block) {
      list_open_elements();
      shallowest_ = depth_;
    }
    block_.element = open_[shallowest_].element;
    is_after_line_break_ = false;

    if (has_style(style::link)) {
      block_.linked += length;
      if (block_.links == 0) block_.first_link = last_link_;
      if (std::exchange(counted_link_, last_link_) != last_link_ || block_.links == 0)
        ++block_.links;
    }
    if (has_style(style::emphasis)) block_.emphasized += length;
    if (has_style(style::control)) block_.in_controls += length;
    if (has_style(style::code)) {
      block_.in_code += length;
    } else {
      read_words(source, span);
    }
    while (is_space(source[span.end - 1])) --span.end;
    block_.last_byte = source[span.end - 1];
  }

  // Adds to the block's counts, and returns the length.
  float count(std::string_view text) {
    float length = 0;
    for (std::size_t at = 0; at < text.size(); at += bytes_per_sum) {
      std::uint64_t sum = 0;
#pragma GCC unroll 4
      for (const char byte : text.substr(at, bytes_per_sum)) {
        sum += counts_of_byte[static_cast<unsigned char>(byte)];
      }
      length += extract(sum, Count::characters);
      block_.commas += extract(sum, Count::commas);
      block_.stops += extract(sum, Count::stops);
      block_.digits += extract(sum, Count::digits);
      block_.capitals += extract(sum, Count::capitals);
    }
    block_.length += length;
    return length;
  }

  void read_words(std::string_view source, Span span) {
    for (WordReader words(source, span); block_.word_count < words_per_block; ++block_.word_count) {
      const Word word = words.next();
      if (word == 0) return;
      layout_.words.push_back(word);
    }
  }

  void read_summary(Span span, std::vector<Word>& summary) const {
    WordReader words(html_, span);
    for (Word word = words.next(); word != 0 && summary.size() < words_per_summary;
         word = words.next()) {
      summary.push_back(word);
    }
  }

  void read_meta(std::size_t tag_start) {
    std::string_view name;
    Span content{};
    AttributeReader attributes = AttributeReader::of_tag(html_, tag_start);
    while (const auto attribute = attributes.next()) {
      const Word key = WordReader(html_, attribute->name).next();
      if (key == word_of("content")) content = attribute->value;
      if (key == word_of("name") || key == word_of("property"))
        name = slice(html_, attribute->value);
    }
    if (name == "og:title") read_summary(content, layout_.title);
    if (name == "description" || name == "og:description")
      read_summary(content, layout_.description);
    if (name == "og:type") {
      const Word type = WordReader(html_, content).next();
      layout_.type = type == word_of("article")   ? PageType::article
                     : type == word_of("product") ? PageType::product
                     : type == word_of("website") ? PageType::website
                                                  : PageType::other;
    }
  }

  std::string_view html_;
  std::function<void(Layout)> take_;
  Layout layout_;
  Block block_;
  std::vector<Open> open_ = std::vector<Open>(64);  // Never shrinks; `depth_` is its top.
  std::size_t depth_ = 0;
  std::size_t listed_depth_ = 0;  // An element is listed only once a block starts in it.
  std::size_t shallowest_ = 0;    // The least depth since the block's first text.
  std::size_t last_link_ = 0;
  std::size_t counted_link_ = 0;
  bool is_after_line_break_ = false;
  bool has_title_ = false;
};

}  // namespace

Layout read_layout(const Page& page) {
  Layout result;
  LayoutEvents events(page.html, [&](Layout layout) { result = std::move(layout); });
  read_events(page, events);
  events.finish();
  return result;
}

void add_layout(PagePass& pass, std::function<void(const Layout&)> take) {
  pass.add<LayoutEvents>(pass.page().html, std::move(take));
}

}  // namespace verbatim::webpage::main_content
