// What is known about each HTML element: how it nests, and what it does to the text.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "markup/span.hpp"
#include "markup/tokenizer.hpp"

namespace verbatim::markup {

// An element's position in the table below.
enum class Tag : std::uint8_t { unknown };

enum class TextEffect : std::uint8_t {
  none,
  space,
  line,
  paragraph,
  hard_line,
  preformatted,
  hidden,  // Active content, and what is not text.
  table,
  row_group,
  row,
  cell,
};

// What a start tag closes.
enum class Closes : std::uint8_t {
  nothing,
  paragraph,
  heading,
  list_item,
  definition,
  same,  // An open element of the same name.
  option,
  select,
  ruby_text,
  table,
  in_table,  // All that is open in the table.
  in_row_group,
  in_row,
};

namespace trait {
constexpr std::uint16_t is_void = 1U << 0U;
constexpr std::uint16_t special = 1U << 1U;     // An inline end tag does not reach across it.
constexpr std::uint16_t scope = 1U << 2U;       // Nor does a block's.
constexpr std::uint16_t formatting = 1U << 3U;  // Its end tag counts even if a block is in the way.
constexpr std::uint16_t in_head = 1U << 4U;     // It leaves `head` open.
constexpr std::uint16_t breaks_out = 1U << 5U;  // It ends SVG and MathML.
constexpr std::uint16_t island = 1U << 6U;      // In SVG or MathML, it holds HTML.
constexpr std::uint16_t not_html = 1U << 7U;    // It is known only from SVG or MathML.
}  // namespace trait

struct ElementRules {
  std::string_view name;
  std::uint16_t traits = 0;
  TextEffect effect = TextEffect::none;
  Closes closes = Closes::nothing;
  Content content = Content::markup;

  [[nodiscard]] constexpr bool has(std::uint16_t any) const { return (traits & any) != 0; }
};

inline constexpr auto element_table = [] {
  using namespace trait;
  using enum TextEffect;
  constexpr std::uint16_t block = special | breaks_out;
  constexpr std::uint16_t phrase = formatting | breaks_out;
  constexpr Closes p = Closes::paragraph;
  constexpr Closes nothing = Closes::nothing;
  // clang-format off
  return std::to_array<ElementRules>({
      {""},

      {"html", in_head}, {"head", breaks_out}, {"body", breaks_out}, {"frameset"},
      {"base", is_void | in_head}, {"basefont", is_void | in_head}, {"bgsound", is_void | in_head},
      {"link", is_void | in_head}, {"meta", is_void | in_head | breaks_out},

      {"script", in_head, hidden, nothing, Content::script},
      {"style", in_head, hidden, nothing, Content::raw_text},
      {"noscript", in_head, hidden, nothing, Content::raw_text},
      {"noframes", in_head, hidden, nothing, Content::raw_text},
      {"noembed", 0, hidden, nothing, Content::raw_text},
      {"iframe", 0, hidden, nothing, Content::raw_text},
      {"title", in_head | island, hidden, nothing, Content::escapable_text},
      {"template", in_head | special | scope, hidden}, {"object", special | scope, hidden},
      {"embed", is_void | breaks_out, hidden}, {"datalist", 0, hidden},

      {"p", block, paragraph, p}, {"blockquote", block, paragraph, p},
      {"hr", is_void | breaks_out, paragraph, p}, {"br", is_void | breaks_out, hard_line},
      {"h1", block, paragraph, Closes::heading}, {"h2", block, paragraph, Closes::heading},
      {"h3", block, paragraph, Closes::heading}, {"h4", block, paragraph, Closes::heading},
      {"h5", block, paragraph, Closes::heading}, {"h6", block, paragraph, Closes::heading},
      {"pre", block, preformatted, p}, {"listing", block, preformatted, p},
      {"xmp", special, preformatted, p, Content::raw_text},
      {"plaintext", special, preformatted, p, Content::plain_text},

      {"address", special, line, p}, {"article", special, line, p}, {"aside", special, line, p},
      {"center", block, line, p}, {"details", special, line, p}, {"dialog", special, line, p},
      {"dir", special, line, p}, {"div", block, line, p}, {"dl", block, line, p},
      {"fieldset", special, line, p}, {"figcaption", special, line, p},
      {"figure", special, line, p}, {"footer", special, line, p}, {"form", special, line, p},
      {"header", special, line, p}, {"hgroup", special, line, p}, {"legend", 0, line},
      {"main", special, line, p}, {"menu", block, line, p}, {"nav", special, line, p},
      {"ol", block, line, p}, {"search", special, line, p}, {"section", special, line, p},
      {"summary", special, line, p}, {"ul", block, line, p},
      {"li", block, line, Closes::list_item},
      {"dd", block, line, Closes::definition}, {"dt", block, line, Closes::definition},

      {"table", block | scope, table, Closes::table},
      {"caption", special | scope, line, Closes::in_table},
      {"colgroup", special, none, Closes::in_table}, {"col", is_void},
      {"thead", special, row_group, Closes::in_table},
      {"tbody", special, row_group, Closes::in_table},
      {"tfoot", special, row_group, Closes::in_table},
      {"tr", special, row, Closes::in_row_group},
      {"td", special | scope, cell, Closes::in_row}, {"th", special | scope, cell, Closes::in_row},

      {"button", special, space, Closes::same}, {"select", special, space, Closes::select},
      {"option", 0, line, Closes::option}, {"optgroup", 0, line, Closes::option},
      {"textarea", 0, line, Closes::select, Content::escapable_text},
      {"input", is_void, none, Closes::select}, {"keygen", is_void, none, Closes::select},

      {"ruby", breaks_out}, {"rb", 0, none, Closes::ruby_text}, {"rtc", 0, none, Closes::ruby_text},
      {"rp", 0, hidden, Closes::ruby_text}, {"rt", 0, hidden, Closes::ruby_text},

      {"a", formatting, none, Closes::same}, {"nobr", phrase, none, Closes::same},
      {"b", phrase}, {"big", phrase}, {"code", phrase}, {"em", phrase}, {"font", formatting},
      {"i", phrase}, {"s", phrase}, {"small", phrase}, {"strike", phrase}, {"strong", phrase},
      {"tt", phrase}, {"u", phrase},
      {"span", breaks_out}, {"sub", breaks_out}, {"sup", breaks_out}, {"var", breaks_out},

      {"area", is_void}, {"frame", is_void}, {"image", is_void | not_html},
      {"img", is_void | breaks_out}, {"param", is_void}, {"source", is_void}, {"track", is_void},
      {"wbr", is_void}, {"applet", special | scope}, {"marquee", special | scope},

      {"abbr"}, {"acronym"}, {"audio"}, {"bdi"}, {"bdo"}, {"blink"}, {"canvas"}, {"cite"}, {"data"},
      {"del"}, {"dfn"}, {"ins"}, {"kbd"}, {"label"}, {"map"}, {"mark"}, {"meter"}, {"output"},
      {"picture"}, {"progress"}, {"q"}, {"samp"}, {"slot"}, {"time"}, {"video"},

      {"svg", not_html}, {"math", not_html}, {"foreignobject", not_html | island},
      {"text", not_html, space}, {"desc", not_html | island, hidden},
      {"metadata", not_html, hidden}, {"annotation", not_html, hidden},
      {"annotation-xml", not_html | island, hidden},
      {"mi", not_html | island}, {"mn", not_html | island}, {"mo", not_html | island},
      {"ms", not_html | island}, {"mtext", not_html | island},
  });
  // clang-format on
}();

constexpr const ElementRules& rules_of(Tag tag) {
  return element_table[static_cast<std::size_t>(tag)];
}

// "p"_tag is the Tag of that name. A name that is not in the table does not compile.
consteval Tag operator""_tag(const char* name, std::size_t size) {
  std::uint8_t position = 0;
  while (element_table.at(position).name != std::string_view(name, size)) ++position;
  return Tag{position};
}

// 1 to 6, or 0 if the element is no heading.
constexpr int heading_level(Tag tag) {
  const bool is_heading = tag >= "h1"_tag && tag <= "h6"_tag;
  return is_heading ? static_cast<int>(tag) - static_cast<int>("h1"_tag) + 1 : 0;
}

}  // namespace verbatim::markup
