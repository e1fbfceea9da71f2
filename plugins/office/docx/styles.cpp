#include "office/docx/styles.hpp"

#include "office/ooxml/names.hpp"

namespace verbatim::office::docx {
namespace {

using ooxml::names;

// By Region.
constexpr std::array<std::string_view, region_count> region_names{
    "wholeTable", "band1Vert", "band2Vert", "band1Horz", "band2Horz", "firstCol", "lastCol",
    "firstRow",   "lastRow",   "nwCell",    "neCell",    "swCell",    "seCell"};

void read_regions(Element element, const Colours& colours, Style& style) {
  style.bands.read(element.child(names["w:tblPr"]));
  style.regions[Region::whole].read(element, colours);
  for (const Element part : element.children_named(names["w:tblStylePr"])) {
    const auto* const name = std::ranges::find(region_names, part.attribute("w:type").value_or(""));
    if (name == region_names.end()) continue;
    style.regions[static_cast<Region>(name - region_names.begin())].read(part, colours);
  }
}

void read_shading(Element properties, const Colours& colours, std::optional<Paint>& shading) {
  if (const Element stated = properties.child(names["w:shd"])) shading = colours.shading(stated);
}

}  // namespace

void CellFormat::read(Element style, const Colours& colours) {
  read_properties(style.child(names["w:rPr"]), colours, run);
  read_shading(style.child(names["w:pPr"]), colours, paragraph_shading);
  read_shading(style.child(names["w:tblPr"]), colours, shading);
  read_shading(style.child(names["w:tcPr"]), colours, shading);
}

void CellFormat::overlay(const CellFormat& other) {
  run.overlay(other.run);
  if (other.paragraph_shading) paragraph_shading = other.paragraph_shading;
  if (other.shading) shading = other.shading;
}

void Bands::read(Element table_properties) {
  const auto size = [&](Name name, std::int32_t inherited) {
    return std::max(table_properties.child(name).integer("w:val").value_or(inherited), 1);
  };
  rows = size(names["w:tblStyleRowBandSize"], rows);
  columns = size(names["w:tblStyleColBandSize"], columns);
}

void read_properties(Element properties, const Colours& colours, ParagraphProperties& paragraph) {
  if (const auto level = properties.child(names["w:outlineLvl"]).integer("w:val")) {
    paragraph.set_outline_level(*level);
  }
  const Element numbering = properties.child(names["w:numPr"]);
  paragraph.list = numbering.child(names["w:numId"]).integer("w:val").value_or(paragraph.list);
  if (const auto level = numbering.child(names["w:ilvl"]).integer("w:val")) {
    paragraph.list_level = level;
  }
  read_shading(properties, colours, paragraph.shading);
  if (properties.child(names["w:framePr"])) paragraph.is_framed = true;
}

Styles::Styles(Element styles, const Colours& colours) : colours_(colours) {
  const Element defaults = styles.child(names["w:docDefaults"]);
  read_properties(defaults.descendant(names["w:rPr"]), colours, defaults_.run);
  read_properties(defaults.descendant(names["w:pPr"]), colours, defaults_.paragraph);

  std::unordered_map<std::string, std::string> default_ids;  // By type.
  for (const Element style : styles.children_named(names["w:style"])) {
    const std::string_view id = style.attribute_view("w:styleId").value_or("");
    elements_.emplace(id, style);
    if (style.flag("w:default") != true) continue;
    default_ids[style.attribute("w:type").value_or("paragraph")] = id;
  }
  default_paragraph_ = with_id(default_ids["paragraph"]);
  default_table_ = with_id(default_ids["table"]);
}

const Style& Styles::of_run(Element properties) {
  return named_by(properties.child(names["w:rStyle"]), plain_);
}

const Style& Styles::of_paragraph(Element properties) {
  return named_by(properties.child(names["w:pStyle"]), default_paragraph_);
}

const Style& Styles::of_table(Element properties) {
  return named_by(properties.child(names["w:tblStyle"]), default_table_);
}

const Style& Styles::named_by(Element reference, const Style& otherwise) {
  if (!reference) return otherwise;
  const std::optional<std::string> id = reference.attribute("w:val");
  return id ? with_id(*id) : otherwise;
}

const Style& Styles::with_id(const std::string& id) {
  if (const auto known = resolved_.find(id); known != resolved_.end()) return known->second;

  // Each style on the way up is entered at once, which also ends a cycle.
  std::vector<std::pair<const std::string, Style>*> heirs;
  const Style* base = nullptr;
  for (std::optional<std::string> next = id; next;) {
    const auto [entry, is_new] = resolved_.try_emplace(*next);
    if (!is_new) {
      base = &entry->second;
      break;
    }
    heirs.push_back(&*entry);
    next = element_of(*next).child(names["w:basedOn"]).attribute("w:val");
  }

  for (; !heirs.empty(); heirs.pop_back()) {
    auto& [own_id, style] = *heirs.back();
    if (base != nullptr) style = *base;
    read(own_id, element_of(own_id), style);
    base = &style;
  }
  return *base;
}

Element Styles::element_of(std::string_view id) const {
  const auto found = elements_.find(id);
  return found != elements_.end() ? found->second : Element();
}

void Styles::read(const std::string& id, Element element, Style& style) const {
  const Element paragraph = element.child(names["w:pPr"]);
  // Built-in styles have English names in a file of any language.
  style.paragraph.take_style_name(element.child(names["w:name"]).attribute("w:val").value_or(id));
  read_properties(paragraph, colours_, style.paragraph);
  read_properties(element.child(names["w:rPr"]), colours_, style.run);
  if (paragraph.child(names["w:numPr"])) style.list_style = id;
  if (element.attribute("w:type") == "table") read_regions(element, colours_, style);
}

}  // namespace verbatim::office::docx
