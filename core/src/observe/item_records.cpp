#include "observe/item_records.hpp"

#include <algorithm>
#include <bit>

#include "plugins/descriptor.hpp"
#include "rendition/items.hpp"
#include "text/url.hpp"

namespace verbatim {

ItemRecords::ItemRecords(Reading& reading, const RecordOptions& options)
    : reading_(reading),
      options_(options),
      wanted_(options),
      needs_slices_(reading.offers("text") &&
                    (wanted_.text || wanted_.range || wanted_.landmarks)) {}

ItemRecords::Wanted::Wanted(const RecordOptions& options)
    : kind(options.wants("kind")),
      url(options.wants("url")),
      span(options.wants("span")),
      parts(options.wants("parts")),
      line(options.wants("line")),
      column(options.wants("column")),
      literal(options.wants("literal")),
      text(options.wants("text")),
      range(options.wants("range")),
      landmarks(std::ranges::any_of(Location::fields,
                                    [&](std::string_view name) { return options.wants(name); })),
      has_inner_fields(std::ranges::any_of(options.fields, [](const std::string& path) {
        return path.find('.') != std::string::npos;
      })) {}

std::optional<Needs> ItemRecords::needs_for(std::string_view selector) {
  // A container has these even if its text is declined, and they are no part of that.
  if (reading_.offers("part") && is_about_container(selector)) needs_slices_ = false;
  if (!needs_slices_) return std::nullopt;
  return Needs{.metadata = wanted_.url && (selector == "link" || selector == "image")};
}

Record ItemRecords::of_text(std::string_view kind, Slice slice) {
  Record record = start(kind);
  add_content(record, slice);
  return finish(std::move(record));
}

Record ItemRecords::of_item(const ItemList& list, const ItemList::Item& item) {
  Record record = start(list.names[item.kind]);
  for (const ItemList::Field& field : list.fields_of(item)) {
    const std::string& name = list.names[field.name];
    if (wants_field(name)) record.add(name, value_of(list, field));
  }
  const std::string_view kind = list.names[item.kind];
  if (kind == "link") add_url(record, list.string(item, "href"));
  if (kind == "image") add_url(record, list.string(item, "src"));
  add_content(record, item, !item.is_container || !options_.fields.empty());
  return finish(std::move(record));
}

bool ItemRecords::wants_field(const std::string& name) {
  if (options_.fields.empty()) return true;
  const auto known = wanted_fields_.find(name);
  if (known != wanted_fields_.end()) return known->second;
  return wanted_fields_[name] = options_.wants(name);
}

void ItemRecords::add_url(Record& record, std::string_view reference) {
  if (!wanted_.url || record.find("url") != nullptr) return;
  record.add("url", resolved_url(reference, reading_.link_base()));
}

void ItemRecords::add_content(Record& record, const ItemList::Item& item, bool with_content) {
  const std::optional<Slice> slice =
      needs_slices_ || item.is_anchored ? slice_of(reading_.render(), item) : std::nullopt;
  if (item.is_anchored && slice->size() > 0) {
    std::vector<Extent> extents = reading_.render().map.stretches_of(*slice);
    if (item.has_span) include_in(extents, item.extent);
    add_source(record, extents, with_content);
  } else if (item.has_span) {
    add_source(record, {&item.extent, 1}, with_content);
  }
  if (item.has_span || item.is_anchored) add_text(record, slice, with_content);
}

void ItemRecords::add_content(Record& record, Slice slice) {
  add_source(record, reading_.render().map.stretches_of(slice), true);
  add_text(record, slice, true);
}

Record ItemRecords::start(std::string_view kind) const {
  constexpr std::size_t usual_fields = 14;
  Record record;
  record.reserve(options_.fields.empty() ? usual_fields : options_.fields.size() + 1);
  record.add("source", reading_.source().name());
  if (wanted_.kind) record.add("kind", kind);
  return record;
}

// A field that is not wanted at all was never added.
Record ItemRecords::finish(Record record) const {
  return wanted_.has_inner_fields ? options_.select(std::move(record)) : std::move(record);
}

Value ItemRecords::value_of(const ItemList& list, const ItemList::Field& field) const {
  switch (field.type) {
    case VERBATIM_FIELD_BOOLEAN:
      return field.value.start != 0;
    case VERBATIM_FIELD_INTEGER:
      return field.value.start;
    case VERBATIM_FIELD_REAL:
      return std::bit_cast<double>(field.value.start);
    case VERBATIM_FIELD_STRING:
      return list.string_of(field);
    case VERBATIM_FIELD_SPAN: {
      const auto [span, parts] = reading_.origins().origin_of({&field.value, 1});
      Record place;
      place.add("start", span.start).add("end", span.end);
      add_parts(place, parts);
      return place;
    }
    default:
      return nullptr;
  }
}

void ItemRecords::add_source(Record& record, std::span<const Extent> extents, bool with_content) {
  Origins& origins = reading_.origins();
  if (wanted_.span) record.add("span", origins.span_of(extents));
  if (wanted_.parts) {
    const std::vector<PartSpan> parts = origins.parts_of(extents);
    if (!parts.empty() && record.find("parts") == nullptr) add_parts(record, parts);
  }

  const auto content = extents.size() == 1 ? origins.content_around(extents.front()) : std::nullopt;
  if (!content) return;
  if (wanted_.line || wanted_.column) {
    const auto [line, column] = origins.line_of(extents.front());
    if (wanted_.line) record.add("line", line);
    if (wanted_.column && record.find("column") == nullptr) record.add("column", column);
  }
  if (with_content && wanted_.literal) {
    const auto [start, end] = extents.front().within_part();
    record.add("literal", content->substr(start, end - start));
  }
}

void ItemRecords::add_text(Record& record, std::optional<Slice> slice, bool with_content) {
  const bool has_text = slice && slice->size() > 0;
  if (with_content && wanted_.text) record.add("text", has_text ? slice->of(reading_.text()) : "");
  if (wanted_.range) {
    record.add("range",
               has_text ? Value(reading_.range_of(*slice, options_.offset_unit)) : Value());
  }
  if (slice && wanted_.landmarks) {
    reading_.render().location_of(*slice, options_).add_to(record, options_);
  }
}

}  // namespace verbatim
