#include "office/docx/numbering.hpp"

#include "markup/ascii.hpp"
#include "office/flow/numerals.hpp"
#include "office/ooxml/names.hpp"

namespace verbatim::office::docx {

using ooxml::names;

Numbering::Level Numbering::Level::of(Element level) {
  constexpr std::size_t longest_pattern = 1024;
  // A format that older programs lack stands in an mc:AlternateContent, with a usual one last.
  Element format;
  for (const Element inner : level.descendants()) {
    if (inner.name() == names["w:numFmt"]) format = inner;
  }
  std::string pattern = level.child(names["w:lvlText"]).attribute("w:val").value_or("");
  if (pattern.size() > longest_pattern) pattern.clear();
  return {
      .start = level.child(names["w:start"]).integer("w:val").value_or(0),
      .format = format.attribute("w:val").value_or("decimal"),
      .pattern = std::move(pattern),
      .style = level.child(names["w:pStyle"]).attribute("w:val").value_or(""),
      .restarts_after = level.child(names["w:lvlRestart"]).integer("w:val").value_or(level_count),
      .is_legal = is_on(level.child(names["w:isLgl"]))};
}

Numbering::Numbering(Element numbering) {
  std::unordered_map<std::string, Definition*> by_style;
  for (const Element element : numbering.children()) {
    if (element.name() != names["w:abstractNum"]) continue;
    Definition& definition = definitions_[element.integer("w:abstractNumId").value_or(0)];
    definition.same_as_style = element.child(names["w:numStyleLink"]).attribute("w:val");
    if (const auto style = element.child(names["w:styleLink"]).attribute("w:val")) {
      by_style.emplace(*style, &definition);
    }
    for (const Element level : element.children()) {
      if (level.name() != names["w:lvl"]) continue;
      const int depth = level.integer("w:ilvl").value_or(0);
      if (depth >= 0 && depth < level_count) definition.levels[depth] = Level::of(level);
    }
  }
  for (const Element list : numbering.children()) {
    const auto id = list.child(names["w:abstractNumId"]).integer("w:val");
    const auto found = id ? definitions_.find(*id) : definitions_.end();
    if (list.name() != names["w:num"] || found == definitions_.end()) continue;
    const auto& style = found->second.same_as_style;
    const auto linked = style ? by_style.find(*style) : by_style.end();
    add_list(list, linked != by_style.end() ? *linked->second : found->second);
  }
}

void Numbering::add_list(Element list, Definition& definition) {
  List added{&definition};
  for (const Element change : list.children()) {
    if (change.name() != names["w:lvlOverride"]) continue;
    Override& changed = added.overrides[change.integer("w:ilvl").value_or(0)];
    if (const Element level = change.child(names["w:lvl"])) changed.level = Level::of(level);
    changed.start = change.child(names["w:startOverride"]).integer("w:val");
  }
  lists_.emplace(list.integer("w:numId").value_or(0), std::move(added));
}

const Numbering::Level* Numbering::List::level(int depth) const {
  const auto changed = overrides.find(depth);
  const bool is_changed = changed != overrides.end() && changed->second.level;
  const std::optional<Level>& found =
      is_changed ? changed->second.level : definition->levels[depth];
  return found ? &*found : nullptr;
}

std::int64_t Numbering::List::start(int depth) const {
  const auto changed = overrides.find(depth);
  if (changed != overrides.end() && changed->second.start) return *changed->second.start;
  return level(depth) != nullptr ? level(depth)->start : 0;
}

void Numbering::List::advance(int depth) {
  auto& counters = definition->counters;
  for (int at = 0; at <= depth; ++at) {
    // A list with a start of its own begins again, the first time that it is used.
    const auto changed = overrides.find(at);
    if (changed != overrides.end() && changed->second.start &&
        !std::exchange(changed->second.has_started, true)) {
      counters[at].reset();
    }
    // A level that was skipped counts as used.
    counters[at] = counters[at] ? *counters[at] + (at == depth ? 1 : 0) : start(at);
  }
  for (int deeper = depth + 1; deeper < level_count; ++deeper) {
    if (level(deeper) == nullptr || depth < level(deeper)->restarts_after) counters[deeper].reset();
  }
}

std::string Numbering::List::label(const Level& shown) const {
  std::string text;
  for (std::size_t at = 0; at < shown.pattern.size(); ++at) {
    const int depth = shown.pattern[at + 1] - '1';
    if (shown.pattern[at] != '%' || depth < 0 || depth >= level_count) {
      text += shown.pattern[at];
      continue;
    }
    ++at;
    const Level* named = level(depth);
    if (named == nullptr || named->format == "bullet") continue;
    const bool is_made_decimal = shown.is_legal && named->format != "decimalZero";
    text += numeral(definition->counters[depth].value_or(start(depth)),
                    is_made_decimal ? std::string_view("decimal") : named->format);
  }
  return markup::collapse_space(text);
}

void Numbering::count(const ParagraphProperties& properties, const std::string& style,
                      Paragraph& paragraph) {
  const auto found = properties.list != 0 ? lists_.find(properties.list) : lists_.end();
  if (found == lists_.end()) return;
  List& list = found->second;

  int depth = properties.list_level.value_or(0);
  for (int at = 0; !properties.list_level && !style.empty() && at < level_count; ++at) {
    if (list.level(at) != nullptr && list.level(at)->style == style) depth = at;
  }
  if (depth < 0 || depth >= level_count || list.level(depth) == nullptr) return;

  list.advance(depth);
  const Level& level = *list.level(depth);
  if (level.format != "bullet") paragraph.label = list.label(level);
  if (level.format != "bullet" && paragraph.label.empty()) return;
  paragraph.item = {.level = depth};
  if (level.format != "bullet" && level.format != "none") {
    paragraph.item->number = list.definition->counters[depth];
  }
}

}  // namespace verbatim::office::docx
