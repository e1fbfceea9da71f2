#include "office/docx/numbering.hpp"

#include "markup/ascii.hpp"
#include "office/flow/numerals.hpp"
#include "office/ooxml/names.hpp"

namespace verbatim::office::docx {

using ooxml::names;

std::optional<std::string> format_in(Element format) {
  const std::optional<std::string> name = format.attribute("w:val");
  return name == "custom" ? format.attribute("w:format") : name;
}

Numbering::Level Numbering::Level::of(Element level, const Colours& colours) {
  constexpr std::size_t longest_pattern = 1024;
  std::string pattern = level.child(names["w:lvlText"]).attribute("w:val").value_or("");
  if (pattern.size() > longest_pattern) pattern.clear();
  RunProperties run;
  run.read(level.child(names["w:rPr"]), colours);
  return {
      .start = level.child(names["w:start"]).integer("w:val").value_or(0),
      .format = format_in(level.child(names["w:numFmt"])).value_or("decimal"),
      .pattern = std::move(pattern),
      .style = level.child(names["w:pStyle"]).attribute("w:val").value_or(""),
      .restarts_after = level.child(names["w:lvlRestart"]).integer("w:val").value_or(level_count),
      .is_legal = is_on(level.child(names["w:isLgl"])),
      .run = run};
}

Numbering::Numbering(Element numbering, Styles& styles, const Colours& colours) {
  for (const Element element : numbering.children()) {
    if (element.name() != names["w:abstractNum"]) continue;
    Definition& definition = definitions_[element.integer("w:abstractNumId").value_or(0)];
    definition.same_as_style = element.child(names["w:numStyleLink"]).attribute("w:val");
    if (const auto style = element.child(names["w:styleLink"]).attribute("w:val")) {
      definitions_by_style_.emplace(*style, &definition);
    }
    for (const Element level : element.children()) {
      if (level.name() != names["w:lvl"]) continue;
      const int depth = level.integer("w:ilvl").value_or(0);
      if (depth >= 0 && depth < level_count) definition.levels[depth] = Level::of(level, colours);
    }
  }
  std::vector<std::pair<Element, Definition*>> lists;
  for (const Element list : numbering.children_named(names["w:num"])) {
    const auto id = list.child(names["w:abstractNumId"]).integer("w:val");
    const auto found = id ? definitions_.find(*id) : definitions_.end();
    if (found == definitions_.end()) continue;
    lists.emplace_back(list, &found->second);
    definitions_by_list_.emplace(list.integer("w:numId").value_or(0), &found->second);
  }
  for (const auto& [list, definition] : lists) {
    add_list(list, followed(*definition, styles), colours);
  }
}

// ECMA-376 17.9.21: a definition may only name a numbering style, whose own list has the levels.
Numbering::Definition& Numbering::followed(Definition& definition, Styles& styles) {
  if (!definition.same_as_style) return definition;
  const auto linked = definitions_by_style_.find(*definition.same_as_style);
  if (linked != definitions_by_style_.end()) return *linked->second;
  const auto listed =
      definitions_by_list_.find(styles.with_id(*definition.same_as_style).paragraph.list);
  return listed != definitions_by_list_.end() ? *listed->second : definition;
}

void Numbering::add_list(Element list, Definition& definition, const Colours& colours) {
  List added{&definition};
  for (const Element change : list.children()) {
    if (change.name() != names["w:lvlOverride"]) continue;
    Override& changed = added.overrides[change.integer("w:ilvl").value_or(0)];
    if (const Element level = change.child(names["w:lvl"]))
      changed.level = Level::of(level, colours);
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

std::string Numbering::List::label(const Level& shown, bool is_english) const {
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
    const std::string& format = named->format;
    const bool is_digits = format == "decimalZero" || format.starts_with('0') || format == "none";
    const bool is_words = format == "ordinal" || format.ends_with("alText");
    const bool is_made_decimal = (shown.is_legal && !is_digits) || (is_words && !is_english);
    text += numeral(definition->counters[depth].value_or(start(depth)),
                    is_made_decimal ? std::string_view("decimal") : format);
  }
  return markup::collapse_space(text);
}

RunProperties Numbering::count(const Request& request, Paragraph& paragraph) {
  const auto found = request.list != 0 ? lists_.find(request.list) : lists_.end();
  if (found == lists_.end()) return {};
  List& list = found->second;

  int depth = request.level.value_or(0);
  for (int at = level_count - 1; !request.style.empty() && at >= 0; --at) {
    if (list.level(at) != nullptr && list.level(at)->style == request.style) depth = at;
  }
  if (depth < 0 || depth >= level_count || list.level(depth) == nullptr) return {};

  list.advance(depth);
  const Level& level = *list.level(depth);
  if (level.format != "bullet") paragraph.label = list.label(level, request.is_english);
  if (level.format != "bullet" && paragraph.label.empty()) return {};
  paragraph.item = {.level = depth};
  if (level.format != "bullet" && level.format != "none") {
    paragraph.item->number = list.definition->counters[depth];
  }
  return level.run;
}

}  // namespace verbatim::office::docx
