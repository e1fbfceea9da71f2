#include "office/doc/drawings.hpp"

namespace verbatim::office::doc {
namespace {

enum class RecordType : std::uint16_t {
  group = 0xF003,
  shape = 0xF004,
  identity = 0xF00A,
  options = 0xF00B,
  further_options = 0xF122,
};

enum class ShapeOption : std::uint16_t {
  word_art = 0x00C0,
  picture = 0x0104,
  picture_name = 0x0105,
  fill_type = 0x0180,
  fill_colour = 0x0181,
  description = 0x0381,
  group_flags = 0x03BF,
};

// MS-ODRAW 2.2.1
struct Record {
  RecordType type;
  std::size_t instance;
  std::string_view content;
};

Record take_record(std::string_view& rest) {
  const std::string_view header = take(rest, 4);
  return {RecordType(u16(header, 2)), u16(header, 0) / 16U, take_counted<std::uint32_t>(rest)};
}

struct StoredShape : Shape {
  bool has_own_fill = false;
};

// MS-ODRAW 2.2.7. The values that take more than four bytes follow all the options.
void read_options(const Record& record, StoredShape& shape) {
  constexpr std::size_t option_size = 6;
  constexpr std::uint16_t number_bits = 0x3FFF;
  constexpr std::uint16_t long_flag = 0x8000;
  constexpr std::uint32_t hidden_flag = 0x02;
  std::string_view long_values = record.content;
  std::string_view options = take(long_values, option_size * record.instance);
  while (options.size() >= option_size) {
    const std::uint16_t number = u16(take(options, 2), 0);
    const std::uint32_t value = u32(take(options, 4), 0);
    const std::string_view bytes = take(long_values, (number & long_flag) != 0 ? value : 0);
    switch (ShapeOption(number & number_bits)) {
      case ShapeOption::word_art:
        shape.word_art = bytes;
        break;
      case ShapeOption::picture:
        shape.is_picture = true;
        break;
      case ShapeOption::picture_name:
        shape.picture_name = bytes;
        break;
      case ShapeOption::fill_type:
      case ShapeOption::fill_colour:
        shape.has_own_fill = true;
        break;
      case ShapeOption::description:
        shape.description = bytes;
        break;
      case ShapeOption::group_flags:
        shape.is_hidden |= (value & hidden_flag) != 0;
        break;
    }
  }
}

StoredShape shape_in(std::string_view records) {
  StoredShape shape;
  while (!records.empty()) {
    const Record record = take_record(records);
    if (record.type == RecordType::identity) shape.id = u32(record.content, 0);
    if (record.type == RecordType::options || record.type == RecordType::further_options) {
      read_options(record, shape);
    }
  }
  return shape;
}

// A group's first shape stands for the group itself, and hides the others if it is hidden.
std::vector<Shape> shapes_in_group(std::string_view records) {
  struct Open {
    std::string_view rest;
    bool is_hidden = false;
    bool is_at_start = true;
  };
  std::vector<Shape> shapes;
  std::vector<Open> groups{{records}};
  while (!groups.empty()) {
    Open& group = groups.back();
    if (group.rest.empty()) {
      groups.pop_back();
      continue;
    }
    const Record record = take_record(group.rest);
    if (record.type == RecordType::shape) {
      Shape& shape = shapes.emplace_back(shape_in(record.content));
      shape.is_hidden |= group.is_hidden;
      if (group.is_at_start) group.is_hidden = shape.is_hidden;
      group.is_at_start = false;
    } else if (record.type == RecordType::group) {
      groups.push_back({record.content, group.is_hidden});
    }
  }
  return shapes;
}

}  // namespace

// MS-DOC 2.9.192: a header, at times a name, and a shape.
Shape picture_at(File& file, std::uint32_t location) {
  constexpr std::size_t header_size_at = 4;
  constexpr std::size_t kind_at = 6;
  constexpr std::uint16_t with_name = 0x66;
  if (file.is_old()) return {};
  const std::string_view picture = bytes_from(file.data_stream(), location);
  std::string_view rest = bytes_from(picture, u16(picture, header_size_at));
  if (u16(picture, kind_at) == with_name) take_counted<std::uint8_t>(rest);
  const Record record = take_record(rest);
  if (record.type != RecordType::shape) return {};
  file.count_formatting(record.content.size());
  return shape_in(record.content);
}

// MS-DOC 2.9.171: what the drawings share, and then each drawing after a byte.
Drawings::Drawings(File& file) : file_(file) {
  std::string_view rest = file.is_old() ? "" : file.bytes_of(Structure::drawings);
  take_record(rest);
  while (!take(rest, 1).empty()) read_drawing(take_record(rest).content);

  constexpr auto layers = std::to_array<Layer>({
      {Story::body, Story::text_boxes, Structure::body_anchors, Structure::old_body_anchors,
       Structure::text_boxes},
      {Story::headers, Story::header_text_boxes, Structure::header_anchors,
       Structure::old_header_anchors, Structure::header_text_boxes},
  });
  for (const Layer& layer : layers) {
    if (file.is_old()) {
      read_old_anchors(layer);
    } else {
      read_anchors(layer);
    }
  }
}

// MS-ODRAW 2.2.13: one group has all the shapes, and one shape beside it is the background.
void Drawings::read_drawing(std::string_view records) {
  while (!records.empty()) {
    Record outer = take_record(records);
    if (outer.type == RecordType::shape) may_have_backdrop_ |= shape_in(outer.content).has_own_fill;
    while (outer.type == RecordType::group && !outer.content.empty()) {
      const Record record = take_record(outer.content);
      std::vector<Shape> shapes;
      if (record.type == RecordType::shape) shapes.push_back(shape_in(record.content));
      if (record.type == RecordType::group) shapes = shapes_in_group(record.content);
      if (shapes.empty()) continue;
      const std::uint32_t id = shapes.front().id;
      groups_.emplace(id, std::move(shapes));
    }
  }
}

// MS-DOC 2.9.253 and 2.9.106. Both an anchor and a text box name their shape.
void Drawings::read_anchors(const Layer& layer) {
  constexpr std::size_t anchor_size = 26;
  constexpr std::size_t anchor_flags_at = 20;
  constexpr std::uint16_t behind_text_flag = 0x4000;
  constexpr std::size_t box_size = 22;
  constexpr std::size_t is_unused_at = 8;
  constexpr std::size_t shape_at = 14;

  std::map<std::uint32_t, Range> texts;
  const Plc boxes(file_.bytes_of(layer.boxes), box_size);
  for (std::size_t index = 0; index < boxes.size(); ++index) {
    if (u16(boxes.record(index), is_unused_at) != 0) continue;
    texts.emplace(u32(boxes.record(index), shape_at),
                  file_.within(layer.story_of_boxes, boxes.range(index)));
  }

  const Plc anchors(file_.bytes_of(layer.anchors), anchor_size);
  for (std::size_t index = 0; index < anchors.size(); ++index) {
    const std::string_view anchor = anchors.record(index);
    may_have_backdrop_ |=
        layer.story == Story::headers || (u16(anchor, anchor_flags_at) & behind_text_flag) != 0;
    const Range own = file_.within(layer.story, {anchors.position(index), UINT32_MAX});
    if (own.is_empty()) continue;
    auto group = groups_.extract(u32(anchor, 0));
    std::vector<Shape> shapes =
        group ? std::move(group.mapped()) : std::vector{Shape{u32(anchor, 0)}};
    for (Shape& shape : shapes) {
      if (const auto text = texts.extract(shape.id)) shape.text_box = text.mapped();
    }
    anchored_.emplace(own.start, std::move(shapes));
  }
}

// In Word 6, an anchor says how many of the text boxes are its own.
void Drawings::read_old_anchors(const Layer& layer) {
  constexpr std::size_t anchor_size = 6;
  constexpr std::size_t box_count_at = 4;
  const Plc boxes(file_.bytes_of(layer.boxes), 0);
  const Plc anchors(file_.bytes_of(layer.old_anchors), anchor_size);
  std::size_t next = 0;
  for (std::size_t index = 0; index < anchors.size(); ++index) {
    may_have_backdrop_ = true;
    const Range own = file_.within(layer.story, {anchors.position(index), UINT32_MAX});
    const std::size_t end = std::min(next + u16(anchors.record(index), box_count_at), boxes.size());
    for (; next < end && !own.is_empty(); ++next) {
      anchored_[own.start].push_back(
          {.text_box = file_.within(layer.story_of_boxes, boxes.range(next))});
    }
  }
}

std::vector<Shape> Drawings::take_shapes_at(Cp anchor) {
  auto found = anchored_.extract(anchor);
  return found ? std::move(found.mapped()) : std::vector<Shape>();
}

}  // namespace verbatim::office::doc
