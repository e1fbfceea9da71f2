#include "office/ooxml/text_body.hpp"

#include "markup/ascii.hpp"
#include "office/ooxml/equation.hpp"
#include "office/ooxml/names.hpp"
#include "office/slide/auto_numbers.hpp"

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

constexpr std::array list_levels{names["a:lvl1pPr"], names["a:lvl2pPr"], names["a:lvl3pPr"],
                                 names["a:lvl4pPr"], names["a:lvl5pPr"], names["a:lvl6pPr"],
                                 names["a:lvl7pPr"], names["a:lvl8pPr"], names["a:lvl9pPr"]};

int level_of(Element paragraph_properties) {
  return std::clamp<int>(paragraph_properties.integer("lvl").value_or(0), 0,
                         int{list_levels.size()} - 1);
}

// What an a:rPr states.
Look look_in(Element properties) {
  const auto font_in = [&](Name name) {
    return font_named(properties.child(name).attribute_view("typeface").value_or(""));
  };
  Look look{.is_bold = properties.flag("b") == true,
            .is_italic = properties.flag("i") == true,
            .is_struck = properties.attribute_view("strike").value_or("noStrike") != "noStrike",
            .font = font_in(names["a:latin"]),
            .private_font = font_in(names["a:sym"])};
  // Strict files write a percent sign after it.
  const std::string_view baseline = properties.attribute_view("baseline").value_or("");
  if (baseline.find_first_of("123456789") != std::string_view::npos) {
    look.script = baseline.starts_with('-') ? Script::subscript : Script::superscript;
    look.cause = properties.span();
  }
  return look;
}

// How letters are drawn, as far as that decides whether they are seen.
class Lettering {
 public:
  // That of the runs at one level of a shape, which has the list style `own`.
  Lettering(const TextSetting& setting, Element own, int level) : setting_(&setting) {
    const auto defaults_in = [&](Element style) {
      return style.child(list_levels[level]).child(names["a:defRPr"]);
    };
    for (std::size_t left = setting.list_styles.size(); left > 0; --left) {
      read(defaults_in(setting.list_styles[left - 1]));
    }
    if (const Element font = setting.shape_style.child(names["a:fontRef"])) {
      // The effects of a shape with no fill fall on its text.
      const bool is_bare = setting.shape_style.child(names["a:effectRef"]).integer("idx") == 0;
      ink_ = is_bare ? palette().colour_in(font) : varied_paint;
    }
    read(defaults_in(own));
  }

  // A link has a colour of its own, whatever that is.
  [[nodiscard]] bool hides(Element run_properties) const {
    Lettering run = *this;
    run.read(run_properties);
    if (run.has_outline_ || run.has_effects_ || run_properties.child(names["a:hlinkClick"])) {
      return false;
    }
    return run.ink_.kind == Paint::none ||
           run.ink_.blends_with(run.highlight_.value_or(setting_->ground));
  }

 private:
  [[nodiscard]] const Palette& palette() const {
    static const Palette unknown;
    return setting_->palette != nullptr ? *setting_->palette : unknown;
  }

  void read(Element properties) {
    if (properties.children().empty()) return;
    ink_ = palette().fill_in(properties).value_or(ink_);
    if (const std::optional<Paint> outline = palette().fill_in(properties.child(names["a:ln"]))) {
      has_outline_ = outline->kind != Paint::none;
    }
    if (const Element effects = properties.child(names["a:effectLst"])) {
      has_effects_ = has_effects(effects);
    }
    if (const Element highlight = properties.child(names["a:highlight"])) {
      highlight_ = palette().colour_in(highlight);
    }
  }

  const TextSetting* setting_;
  Paint ink_ = varied_paint;
  std::optional<Paint> highlight_;
  bool has_outline_ = false;
  bool has_effects_ = false;
};

class TextBody {
 public:
  TextBody(Flow& flow, const Relationships& relationships, const TextSetting& setting)
      : flow_(flow), relationships_(relationships), setting_(setting) {}

  void write(Element body) {
    const Element style = body.child(names["a:lstStyle"]);
    const Bullets bullets = with_list_style(setting_.bullets, style);
    std::array<std::optional<Lettering>, list_levels.size()> letterings;
    for (const Element paragraph : body.children()) {
      if (paragraph.name() != names["a:p"]) continue;
      const int level = level_of(paragraph.child(names["a:pPr"]));
      std::optional<Lettering>& lettering = letterings[level];
      if (!lettering) lettering.emplace(setting_, style, level);
      write_runs(paragraph, *lettering,
                 setting_.block == Block::heading ? Mark::space : Mark::line);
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
    if (body && setting_.block == Block::heading) {
      flow_.end_paragraph({body.span(), Block::heading, 1});
    }
  }

 private:
  void mark_as_item(Element properties, const Bullets& bullets, Paragraph& paragraph) {
    const int level = level_of(properties);
    const Element bullet = bullet_of(properties, bullets[level]);
    if (bullet) paragraph.item = {.level = level};
    if (bullet.name() != names["a:buAutoNum"]) return numbers_.pass(level);
    numbers_.number(paragraph, level,
                    {bullet.attribute("type").value_or(""), bullet.integer("startAt").value_or(1)},
                    bullet.span());
  }

  void write_runs(Element paragraph, const Lettering& lettering, Mark line_break) {
    for (const Element node : paragraph.children()) {
      if (node.name() == names["a:r"] || node.name() == names["a:fld"]) write_run(node, lettering);
      if (node.name() == names["a:br"]) flow_.mark(line_break);
      if (node.name() == names["a14:m"]) write_equation(flow_, node);
    }
  }

  void write_run(Element run, const Lettering& lettering) {
    const Element text = run.child(names["a:t"]);
    // On a layout, a sign stands where each slide has its number.
    const bool is_number = run.attribute_view("type") == "slidenum";
    if (is_number && std::ranges::none_of(text.text(), markup::is_digit)) return;
    const Element properties = run.child(names["a:rPr"]);
    Look look = properties ? look_in(properties) : Look();
    look.is_invisible = lettering.hides(properties);
    look.link = link_of(run, properties.child(names["a:hlinkClick"]));
    flow_.text(text, look);
  }

  // Each run of a link names it again.
  std::uint32_t link_of(Element run, Element click) {
    const Relationship* related = relationships_.with_id(click.attribute("r:id"));
    if (related != linked_) {
      linked_ = related;
      link_ =
          related == nullptr ? 0 : flow_.link(run.span(), related->target, related->target_span);
    }
    return link_;
  }

  Flow& flow_;
  const Relationships& relationships_;
  const TextSetting& setting_;
  slide::AutoNumbers numbers_;
  const Relationship* linked_ = nullptr;
  std::uint32_t link_ = 0;
};

}  // namespace

Bullets with_list_style(Bullets inherited, Element style) {
  if (style.children().empty()) return inherited;
  for (std::size_t level = 0; level < list_levels.size(); ++level) {
    inherited[level] = bullet_of(style.child(list_levels[level]), inherited[level]);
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
