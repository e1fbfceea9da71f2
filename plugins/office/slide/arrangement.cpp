#include "office/slide/arrangement.hpp"

#include <cmath>

#include "markup/ascii.hpp"

namespace verbatim::office::slide {
namespace {

bool is_finite(const Box& box) { return std::isfinite(box.x.length() + box.y.length()); }

// A box of no size at the slide's corner is on it: its text grows out of it.
bool lies_outside(Interval own, Interval area) {
  return (own.start < area.start && own.end <= area.start) || own.start >= area.end;
}

// Whether most letters are Hebrew or Arabic, by the first bytes that they have in UTF-8.
bool reads_from_right(std::span<const Shape> shapes) {
  std::int64_t balance = 0;
  for (const Shape& shape : shapes) {
    for (const package::Element node : shape.element.descendants()) {
      if (node.name() != package::Name::text) continue;
      for (const unsigned char byte : node.markup()) {
        if (byte >= 0xD7 && byte <= 0xDB) {
          ++balance;
        } else if (byte >= 0xC0 || markup::is_alpha(static_cast<char>(byte))) {
          --balance;
        }
      }
    }
  }
  return balance > 0;
}

// A short text whose first digit has no letter before it, as that of "Q1" has.
bool is_figure(package::Element shape) {
  constexpr std::size_t longest = 16;
  std::string text;
  for (const package::Element node : shape.descendants()) {
    if (node.name() == package::Name::text) text += markup::collapse_space(node.text());
    if (text.size() > longest) return false;
  }
  const auto digit = std::ranges::find_if(text, markup::is_digit);
  return digit != text.end() && std::none_of(text.begin(), digit, markup::is_alpha);
}

}  // namespace

void Arrangement::open_group() { content_.open_group(); }
void Arrangement::close_group() { content_.close_group(); }

void Arrangement::add(package::Element element, Kind kind, std::optional<Box> box) {
  if (box && !is_finite(*box)) box.reset();
  if (kind == Kind::title && title_) kind = Kind::content;
  const bool is_off =
      box && area_ && (lies_outside(box->x, area_->x) || lies_outside(box->y, area_->y));
  const Shape shape{element, kind, is_off, box};
  if (kind == Kind::title) {
    title_ = shape;
  } else if (is_off) {
    off_slide_.add(shape, box);
  } else {
    (kind == Kind::content ? content_ : running_).add(shape, box);
  }
}

std::vector<Shape> Arrangement::in_reading_order() const {
  std::vector<Shape> ordered;
  if (title_) ordered.push_back(*title_);
  for (const Layer* layer : {&content_, &running_, &off_slide_}) layer->append_to(ordered);
  return ordered;
}

void Arrangement::Layer::add(const Shape& shape, std::optional<Box> box) {
  if (!box) return unplaced_.push_back(shape);
  items_.push_back({*box, items_.size() + 1, is_figure(shape.element)});
  shapes_.push_back(shape);
}

void Arrangement::Layer::open_group() {
  open_groups_.push_back(items_.size());
  add({{}, Kind::content}, Box());
}

void Arrangement::Layer::close_group() {
  const std::size_t position = open_groups_.back();
  open_groups_.pop_back();
  if (position + 1 == items_.size()) {
    items_.pop_back();
    shapes_.pop_back();
    return;
  }
  Item& group = items_[position];
  group = {items_[position + 1].box, items_.size()};
  for (std::size_t member = position + 1; member < group.after; member = items_[member].after) {
    group.box = group.box.with(items_[member].box);
  }
}

void Arrangement::Layer::append_to(std::vector<Shape>& ordered) const {
  std::vector<Item> items = items_;
  if (items.size() > 1 && reads_from_right(shapes_)) {
    for (Item& item : items) item.box = Transform::scaling(-1, 1).around(item.box);
  }
  for (const std::size_t position : reading_order(items)) ordered.push_back(shapes_[position]);
  ordered.insert(ordered.end(), unplaced_.begin(), unplaced_.end());
}

}  // namespace verbatim::office::slide
