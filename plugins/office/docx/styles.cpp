#include "office/docx/styles.hpp"

#include "markup/ascii.hpp"
#include "office/ooxml/names.hpp"

namespace verbatim::office::docx {
namespace {

using ooxml::names;

constexpr auto named_blocks = std::to_array<std::pair<std::string_view, Block>>({
    {"title", Block::heading},
    {"subtitle", Block::paragraph},
    {"caption", Block::caption},
    {"quote", Block::quote},
    {"intensequote", Block::quote},
    {"blocktext", Block::quote},
    {"code", Block::code},
    {"sourcecode", Block::code},
    {"verbatimchar", Block::code},
    {"htmlcode", Block::code},
    {"htmlpreformatted", Block::code},
});

// Built-in styles have English names in a file of any language.
void read_name(std::string name, ParagraphProperties& paragraph) {
  std::erase(name, ' ');
  name = markup::to_lower(name);
  if (name.size() == 8 && name.starts_with("heading") && name[7] >= '1' && name[7] <= '9') {
    paragraph.block = Block::heading;
    paragraph.heading_level = name[7] - '0';
  }
  for (const auto& [known, block] : named_blocks) {
    if (name != known) continue;
    paragraph.block = block;
    paragraph.heading_level = 1;
  }
}

std::optional<Script> script_of_alignment(const std::optional<std::string>& alignment) {
  if (alignment == "superscript") return Script::superscript;
  return alignment == "subscript" ? std::optional(Script::subscript) : std::nullopt;
}

}  // namespace

void RunProperties::read(Element properties) {
  constexpr int least_shift = 4;  // In half points. Less only evens out a line.
  bool has_strike = false;
  for (const Element property : properties.children()) {
    switch (property.name()) {
      case names["w:b"]:
        is_bold = is_on(property);
        break;
      case names["w:i"]:
        is_italic = is_on(property);
        break;
      case names["w:strike"]:
      case names["w:dstrike"]:
        is_struck = has_strike = has_strike || is_on(property);
        break;
      case names["w:vanish"]:
        is_hidden = is_on(property);
        break;
      case names["w:rFonts"]:
        if (const auto name = property.attribute("w:ascii")) font = font_named(*name);
        break;
      case names["w:position"]:
        if (const int shift = property.integer("w:val").value_or(0); shift / least_shift != 0) {
          script = shift > 0 ? Script::superscript : Script::subscript;
        }
        break;
      case names["w:vertAlign"]:
        script.emplace(script_of_alignment(property.attribute("w:val")));
        break;
      default:
        break;
    }
  }
}

void ParagraphProperties::read(Element properties) {
  constexpr int body_text = 9;
  if (const auto level = properties.child(names["w:outlineLvl"]).integer("w:val")) {
    if (*level >= 0 && *level < body_text) {
      block = Block::heading;
      heading_level = *level + 1;
    } else if (block == Block::heading) {
      block = Block::paragraph;
    }
  }
  const Element numbering = properties.child(names["w:numPr"]);
  list = numbering.child(names["w:numId"]).integer("w:val").value_or(list);
  if (const auto level = numbering.child(names["w:ilvl"]).integer("w:val")) list_level = level;
}

Styles::Styles(Element styles) {
  std::string default_id;
  for (const Element style : styles.children()) {
    if (style.name() != names["w:style"]) continue;
    const std::string id = style.attribute("w:styleId").value_or("");
    entries_.emplace(id, Entry{style});
    if (style.flag("w:default") == true && style.attribute("w:type") == "paragraph")
      default_id = id;
  }
  default_paragraph_ = &with_id(default_id);
}

const Style& Styles::named_by(Element reference) {
  return with_id(reference.attribute("w:val").value_or(""));
}

const Style& Styles::of_paragraph(Element properties) {
  const Element reference = properties.child(names["w:pStyle"]);
  return reference ? named_by(reference) : *default_paragraph_;
}

const Style& Styles::with_id(const std::string& id) {
  // Each style on the way up is marked at once, which also ends a cycle.
  std::vector<std::pair<const std::string, Entry>*> heirs;
  auto* next = &*entries_.try_emplace(id).first;
  const Style& wanted = next->second.style;
  while (next != nullptr && !std::exchange(next->second.is_resolved, true)) {
    heirs.push_back(next);
    const auto base = next->second.element.child(names["w:basedOn"]).attribute("w:val");
    next = base ? &*entries_.try_emplace(*base).first : nullptr;
  }

  for (; !heirs.empty(); next = heirs.back(), heirs.pop_back()) {
    auto& [own_id, entry] = *heirs.back();
    if (next != nullptr) entry.style = next->second.style;
    const Element paragraph = entry.element.child(names["w:pPr"]);
    read_name(entry.element.child(names["w:name"]).attribute("w:val").value_or(own_id),
              entry.style.paragraph);
    entry.style.paragraph.read(paragraph);
    entry.style.run.read(entry.element.child(names["w:rPr"]));
    if (paragraph.child(names["w:numPr"])) entry.style.list_style = own_id;
  }
  return wanted;
}

}  // namespace verbatim::office::docx
