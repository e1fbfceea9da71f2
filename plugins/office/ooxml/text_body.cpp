#include "office/ooxml/text_body.hpp"

#include "markup/ascii.hpp"
#include "office/flow/numerals.hpp"
#include "office/ooxml/equation.hpp"
#include "office/ooxml/names.hpp"

namespace verbatim::office::ooxml {
namespace {

using package::Relationship;
using package::Relationships;

Element bullet_of(Element properties, Element inherited) {
  for (const Element property : properties.children()) {
    const Name name = property.name();
    if (name == names["a:buNone"]) return {};
    if (name == names["a:buChar"] || name == names["a:buBlip"] || name == names["a:buAutoNum"]) {
      return property;
    }
  }
  return inherited;
}

// A scheme's name is its numerals and then its punctuation, as in "alphaLcParenR".
std::string label_in(std::string_view scheme, std::int64_t number) {
  constexpr auto formats = std::to_array<std::pair<std::string_view, std::string_view>>(
      {{"alphaLc", "lowerLetter"},
       {"alphaUc", "upperLetter"},
       {"romanLc", "lowerRoman"},
       {"romanUc", "upperRoman"},
       {"circleNum", "decimalEnclosedCircle"},
       {"ea1", "chineseCounting"}});
  std::string_view format = "decimal";
  for (const auto& [start, named] : formats) {
    if (scheme.starts_with(start)) format = named;
  }
  const std::string text = numeral(number, format);
  if (scheme.ends_with("ParenBoth")) return '(' + text + ')';
  return text + (scheme.ends_with("ParenR") ? ")" : scheme.ends_with("Period") ? "." : "");
}

// By what a run itself says. A link has a colour of its own, whatever that is.
bool is_invisible(Element properties, const TextSetting& setting) {
  const Palette unknown;
  const Palette& palette = setting.palette != nullptr ? *setting.palette : unknown;
  const std::optional<Paint> ink = palette.fill_in(properties);
  const Paint outline = palette.fill_in(properties.child(names["a:ln"])).value_or(Paint());
  if (!ink || outline.kind != Paint::none || properties.child(names["a:hlinkClick"]) ||
      has_effects(properties.child(names["a:effectLst"]))) {
    return false;
  }
  const Element highlight = properties.child(names["a:highlight"]);
  return ink->kind == Paint::none ||
         ink->blends_with(highlight ? palette.colour_in(highlight) : setting.ground);
}

class TextBody {
 public:
  TextBody(Flow& flow, const Relationships& relationships, const TextSetting& setting)
      : flow_(flow), relationships_(relationships), setting_(setting) {}

  void write(Element body) {
    const Bullets bullets = with_list_style(setting_.bullets, body.child(names["a:lstStyle"]));
    for (const Element paragraph : body.children()) {
      if (paragraph.name() != names["a:p"]) continue;
      write_runs(paragraph, setting_.block == Block::heading ? Mark::space : Mark::line);
      if (setting_.block == Block::heading) {
        flow_.mark(Mark::space);
        continue;
      }
      Paragraph ended{paragraph.span(), setting_.block};
      if (setting_.list_level) {
        ended.item = {.level = *setting_.list_level};
      } else if (flow_.has_text()) {
        mark_as_item(paragraph.child(names["a:pPr"]), bullets, ended);
      }
      flow_.end_paragraph(ended);
    }
    if (body && setting_.block == Block::heading)
      flow_.end_paragraph({body.span(), Block::heading, 1});
  }

 private:
  struct Counter {
    std::string scheme;
    std::int64_t start = 0;
    std::int64_t count = 0;
  };

  // Numbers go on for as long as the paragraphs of a level count alike.
  void mark_as_item(Element properties, const Bullets& bullets, Paragraph& paragraph) {
    const int level = std::clamp<int>(properties.integer("lvl").value_or(0), 0,
                                      int{std::tuple_size_v<Bullets>} - 1);
    const Element bullet = bullet_of(properties, bullets[level]);
    const bool counts = bullet.name() == names["a:buAutoNum"];
    std::fill(counters_.begin() + level + (counts ? 1 : 0), counters_.end(), Counter{});
    if (bullet) paragraph.item = {.level = level};
    if (!counts) return;

    const Counter fresh{bullet.attribute("type").value_or(""),
                        bullet.integer("startAt").value_or(1)};
    Counter& counter = counters_[level];
    if (counter.scheme != fresh.scheme || counter.start != fresh.start) counter = fresh;
    paragraph.item->number = counter.start + counter.count++;
    paragraph.label = label_in(counter.scheme, *paragraph.item->number);
    paragraph.label_cause = bullet.span();
  }

  void write_runs(Element paragraph, Mark line_break) {
    for (const Element node : paragraph.children()) {
      if (node.name() == names["a:r"] || node.name() == names["a:fld"]) write_run(node);
      if (node.name() == names["a:br"]) flow_.mark(line_break);
      if (node.name() == names["a14:m"]) write_equation(flow_, node);
    }
  }

  void write_run(Element run) {
    const Element text = run.child(names["a:t"]);
    // On a layout, a sign stands where each slide has its number.
    if (run.attribute("type") == "slidenum" && std::ranges::none_of(text.text(), markup::is_digit))
      return;
    const Element properties = run.child(names["a:rPr"]);
    Look look{
        .is_bold = properties.flag("b") == true,
        .is_italic = properties.flag("i") == true,
        .is_struck = properties.attribute("strike").value_or("noStrike") != "noStrike",
        .is_invisible = is_invisible(properties, setting_),
        .font = font_named(properties.child(names["a:latin"]).attribute("typeface").value_or("")),
        .link = link_of(run, properties.child(names["a:hlinkClick"]))};
    // Strict files write a percent sign after it.
    const std::string baseline = properties.attribute("baseline").value_or("");
    if (baseline.find_first_of("123456789") != std::string::npos) {
      look.script = baseline.starts_with('-') ? Script::subscript : Script::superscript;
      look.cause = properties.span();
    }
    look.private_font =
        font_named(properties.child(names["a:sym"]).attribute("typeface").value_or(""));
    flow_.text(text, look);
  }

  // Each run of a link names it again.
  std::uint32_t link_of(Element run, Element click) {
    const Relationship* related = relationships_.with_id(click.attribute("r:id"));
    if (related != std::exchange(linked_, related)) {
      link_ =
          related == nullptr ? 0 : flow_.link(run.span(), related->target, related->target_span);
    }
    return link_;
  }

  Flow& flow_;
  const Relationships& relationships_;
  const TextSetting& setting_;
  std::array<Counter, std::tuple_size_v<Bullets>> counters_;
  const Relationship* linked_ = nullptr;
  std::uint32_t link_ = 0;
};

}  // namespace

Bullets with_list_style(Bullets inherited, Element style) {
  constexpr std::array levels{names["a:lvl1pPr"], names["a:lvl2pPr"], names["a:lvl3pPr"],
                              names["a:lvl4pPr"], names["a:lvl5pPr"], names["a:lvl6pPr"],
                              names["a:lvl7pPr"], names["a:lvl8pPr"], names["a:lvl9pPr"]};
  for (std::size_t level = 0; level < levels.size(); ++level) {
    inherited[level] = bullet_of(style.child(levels[level]), inherited[level]);
  }
  return inherited;
}

// The tree leaves out the effects themselves, which are not in the vocabulary.
bool has_effects(Element list) { return list && std::ranges::count(list.markup(), '<') > 2; }

void write_text_body(Flow& flow, Element body, const Relationships& relationships,
                     const TextSetting& setting) {
  TextBody(flow, relationships, setting).write(body);
}

}  // namespace verbatim::office::ooxml
