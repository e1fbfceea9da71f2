#include "isolate/pushes.hpp"

#include <algorithm>
#include <array>
#include <bit>

namespace verbatim {
namespace {

template <class Element>
bool is_readable(const Element* first, std::uint64_t count, std::uint64_t stride) {
  return count == 0 || (first != nullptr && stride >= sizeof(Element));
}

template <class Element>
const Element& element_at(const Element* first, std::uint64_t index, std::uint64_t stride) {
  return *reinterpret_cast<const Element*>(reinterpret_cast<const char*>(first) + index * stride);
}

bool has_span(const verbatim_run& run) {
  return run.kind <= VERBATIM_RUN_REPLACEMENT || run.kind == VERBATIM_RUN_GENERATED ||
         run.kind == VERBATIM_RUN_RECODED;
}

bool has_text(const verbatim_run& run) {
  return (has_span(run) && run.kind != VERBATIM_RUN_VERBATIM) || run.kind == VERBATIM_RUN_PLACE ||
         run.kind == VERBATIM_RUN_BOX;
}

// A span is written as two distances, which are short. They wrap around if it is out of order.
void write_run(FrameWriter& frame, const verbatim_run& run, std::uint64_t& position) {
  frame.number(run.kind);
  if (run.kind == VERBATIM_RUN_PAGE) frame.number(run.span.start);
  if (has_span(run)) {
    frame.number(run.span.start - position).number(run.span.end - run.span.start);
    position = run.span.end;
  }
  if (has_text(run)) frame.string(verbatim_string{run.text, run.text_size});
}

void read_run(FrameReader& frame, verbatim_run& run, std::uint64_t& position) {
  run.kind = frame.word();
  if (run.kind == VERBATIM_RUN_PAGE) run.span.start = frame.number();
  if (has_span(run)) {
    run.span.start = position += frame.number();
    run.span.end = position += frame.number();
  }
  if (!has_text(run)) return;
  const verbatim_string text = frame.abi_string();
  if (text.size > UINT32_MAX) throw ProtocolError();
  run.text = text.data;
  run.text_size = static_cast<std::uint32_t>(text.size);
}

void write_field(FrameWriter& frame, const verbatim_field& field) {
  frame.string(field.name).number(field.type);
  switch (field.type) {
    case VERBATIM_FIELD_BOOLEAN:
    case VERBATIM_FIELD_INTEGER:
      frame.number(static_cast<std::uint64_t>(field.value.integer));
      break;
    case VERBATIM_FIELD_REAL:
      frame.number(std::bit_cast<std::uint64_t>(field.value.real));
      break;
    case VERBATIM_FIELD_STRING:
      frame.string(field.value.string);
      break;
    case VERBATIM_FIELD_SPAN:
      frame.span(field.value.span);
      break;
    default:
      break;
  }
}

verbatim_field read_field(FrameReader& frame) {
  verbatim_field field{frame.abi_string(), frame.number()};
  switch (field.type) {
    case VERBATIM_FIELD_BOOLEAN:
    case VERBATIM_FIELD_INTEGER:
      field.value.integer = static_cast<std::int64_t>(frame.number());
      break;
    case VERBATIM_FIELD_REAL:
      field.value.real = std::bit_cast<double>(frame.number());
      break;
    case VERBATIM_FIELD_STRING:
      field.value.string = frame.abi_string();
      break;
    case VERBATIM_FIELD_SPAN:
      field.value.span = frame.span();
      break;
    default:
      break;
  }
  return field;
}

bool is_anchored(const verbatim_item& item) { return (item.flags & VERBATIM_ITEM_ANCHORED) != 0; }

enum ItemForm : std::uint8_t { null_item, short_item, unreadable_fields, whole_item };

ItemForm form_of(const verbatim_item* item) {
  if (item == nullptr) return null_item;
  if (item->size < sizeof *item) return short_item;
  return is_readable(item->fields, item->field_count, item->field_stride) ? whole_item
                                                                          : unreadable_fields;
}

// Returns whether the part is there, and of its full size.
bool write_declaration(FrameWriter& frame, const verbatim_part* part) {
  const bool is_whole = part != nullptr && part->size >= sizeof *part;
  frame.number(part != nullptr ? 1 : 0).number(is_whole ? 1 : 0);
  if (!is_whole) return false;
  frame.number(part->number).string(part->name).span(part->stored);
  frame.string(part->bytes).string(part->encoding);
  return true;
}

std::optional<verbatim_part> read_declaration(FrameReader& frame) {
  const bool is_there = frame.number() != 0;
  const bool is_whole = frame.number() != 0;
  if (!is_there) return std::nullopt;
  if (!is_whole) return verbatim_part{};
  return verbatim_part{sizeof(verbatim_part), frame.word(),       frame.abi_string(), frame.span(),
                       frame.abi_string(),    frame.abi_string(), /*flags=*/0};
}

}  // namespace

void write_runs(FrameWriter& frame, const verbatim_run* runs, std::uint64_t count,
                std::uint64_t stride) {
  const bool readable = is_readable(runs, count, stride);
  frame.number(readable ? 1 : 0);
  if (!readable) return;
  frame.number(count);
  std::uint64_t position = 0;
  for (std::uint64_t i = 0; i < count; ++i) write_run(frame, element_at(runs, i, stride), position);
}

verbatim_status PushReader::runs(FrameReader& frame) {
  if (frame.number() == 0) return sink_.runs(&sink_, nullptr, 1, 0);
  std::array<verbatim_run, 256> batch{};
  std::uint64_t position = 0;
  std::size_t left = frame.count();
  weight_ += (left + 1) * sizeof(verbatim_run);
  verbatim_status status = VERBATIM_OK;
  do {
    const std::size_t count = std::min(left, batch.size());
    for (std::size_t i = 0; i < count; ++i) read_run(frame, batch[i], position);
    status = sink_.runs(&sink_, batch.data(), count, sizeof(verbatim_run));
    left -= count;
  } while (left > 0 && status == VERBATIM_OK);
  return status;
}

void write_item(FrameWriter& frame, const verbatim_item* item) {
  const ItemForm form = form_of(item);
  frame.number(form);
  if (form != whole_item) return;
  frame.number(item->flags).number(item->answers).string(item->kind);
  if (is_anchored(*item)) frame.number(item->start_anchor).number(item->end_anchor);
  frame.span((item->flags & VERBATIM_ITEM_NO_SPAN) == 0 ? item->span : verbatim_span{});
  frame.number(item->field_count);
  for (std::uint32_t i = 0; i < item->field_count; ++i) {
    write_field(frame, element_at(item->fields, i, item->field_stride));
  }
}

verbatim_status PushReader::item(FrameReader& frame) {
  verbatim_item item{.size = sizeof item, .field_stride = sizeof(verbatim_field)};
  switch (frame.number()) {
    case null_item:
      return sink_.item(&sink_, nullptr);
    case short_item:
      item.size = 0;
      break;
    case unreadable_fields:
      item.field_count = 1;
      break;
    case whole_item:
      item.flags = frame.word();
      item.answers = frame.number();
      item.kind = frame.abi_string();
      if (is_anchored(item)) {
        item.start_anchor = frame.number();
        item.end_anchor = frame.number();
      }
      item.span = frame.span();
      item.field_count = frame.word();
      fields_.clear();
      while (fields_.size() < item.field_count) fields_.push_back(read_field(frame));
      item.fields = fields_.data();
      break;
    default:
      throw ProtocolError();
  }
  weight_ += sizeof item + item.field_count * sizeof(verbatim_field);
  return sink_.item(&sink_, &item);
}

bool write_part(FrameWriter& frame, const verbatim_part* part, const verbatim_string* text) {
  frame.number(text != nullptr ? 1 : 0);
  return write_declaration(frame, part) && part->encoding.size != 0;
}

void write_embedded(FrameWriter& frame, const verbatim_embedded* embedded) {
  const bool is_whole = embedded != nullptr && embedded->size >= sizeof *embedded;
  frame.number(is_whole ? 1 : 0);
  if (!is_whole) return;
  write_declaration(frame, embedded->part);
  frame.string(embedded->name).string(embedded->media_type);
}

verbatim_status PushReader::embedded(FrameReader& frame) {
  if (frame.number() == 0) return sink_.embed(&sink_, nullptr);
  const std::optional<verbatim_part> part = read_declaration(frame);
  const verbatim_embedded embedded{sizeof embedded, part ? &*part : nullptr, frame.abi_string(),
                                   frame.abi_string()};
  return sink_.embed(&sink_, &embedded);
}

verbatim_status PushReader::part(FrameReader& frame, std::optional<Decoded>& reply) {
  const bool takes_text = frame.number() != 0;
  const std::optional<verbatim_part> part = read_declaration(frame);
  verbatim_string text{};
  const verbatim_status status =
      sink_.part(&sink_, part ? &*part : nullptr, takes_text ? &text : nullptr);
  if (part && part->encoding.size != 0) reply = {text.data != part->bytes.data, text};
  return status;
}

}  // namespace verbatim
