// Answering every selector but `text`.
#pragma once

#include <algorithm>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <optional>
#include <span>
#include <string_view>
#include <type_traits>
#include <vector>
#include <verbatim/plugin/output.hpp>

namespace verbatim::plugin {

// A named value of an item. It borrows its strings until the item is pushed.
struct Field : verbatim_field {
  Field() : verbatim_field{} {}
  Field(std::string_view key, std::nullptr_t) : Field(key, VERBATIM_FIELD_NULL, {}) {}
  Field(std::string_view key, double real) : Field(key, VERBATIM_FIELD_REAL, {.real = real}) {}
  Field(std::string_view key, Span span) : Field(key, VERBATIM_FIELD_SPAN, {.span = span}) {}
  Field(std::string_view key, std::optional<Span> span)
      : Field(span ? Field(key, *span) : Field(key, nullptr)) {}
  Field(std::string_view key, std::string_view text)
      : Field(key, VERBATIM_FIELD_STRING, {.string = detail::to_abi(text)}) {}
  template <std::integral Number>
  Field(std::string_view key, Number number)
      : Field(key, std::is_same_v<Number, bool> ? VERBATIM_FIELD_BOOLEAN : VERBATIM_FIELD_INTEGER,
              {.integer = static_cast<std::int64_t>(number)}) {}

 private:
  Field(std::string_view key, std::uint64_t tag, decltype(value) content)
      : verbatim_field{detail::to_abi(key), tag, content} {}
};

// The text between two anchors.
struct Anchors {
  std::uint64_t start;
  std::uint64_t end;
};

struct Item {
  std::string_view kind;
  std::optional<Span> span = {};        // None if it stands nowhere in the source.
  bool is_container = false;            // See VERBATIM_ITEM_CONTAINER.
  std::optional<Anchors> anchors = {};  // See VERBATIM_ITEM_ANCHORED.
};

// One request for items, and the way to answer it.
class Items : public Output {
 public:
  // `position` is that of the request in an `also`, if it is in one.
  Items(const verbatim_request& request, const verbatim_sink& sink, std::uint64_t position = 0)
      : Output(sink), request_(&request), position_(position) {}

  [[nodiscard]] std::string_view selector() const { return detail::from_abi(request_->selector); }

  [[nodiscard]] std::optional<std::string_view> argument() const {
    if (request_->has_argument == 0) return std::nullopt;
    return detail::from_abi(request_->argument);
  }

  // Whether the user asked for this field by name.
  [[nodiscard]] bool asks_for(std::string_view field) const {
    return std::any_of(request_->fields, request_->fields + request_->field_count,
                       [&](verbatim_string name) { return detail::from_abi(name) == field; });
  }

  // Whether a usual field is worth computing.
  [[nodiscard]] bool wants(std::string_view field) const {
    return request_->field_count == 0 || asks_for(field);
  }

  void push(const Item& item, std::span<const Field> fields = {}) {
    std::uint32_t flags = 0;
    if (!item.span) flags |= VERBATIM_ITEM_NO_SPAN;
    if (item.is_container) flags |= VERBATIM_ITEM_CONTAINER;
    if (item.anchors) flags |= VERBATIM_ITEM_ANCHORED;
    if (entered_.start != 0) fields = in_entered_part(fields);
    const Anchors anchors = item.anchors.value_or(Anchors{});
    const verbatim_item whole{sizeof whole,
                              flags,
                              detail::to_abi(item.kind),
                              entered_.span(item.span.value_or(Span{})),
                              fields.data(),
                              static_cast<std::uint32_t>(fields.size()),
                              sizeof(Field),
                              anchors.start,
                              anchors.end,
                              position_};
    detail::stop_unless_ok(sink_->item(sink_, &whole));
  }

  void push(const Item& item, std::initializer_list<Field> fields) {
    push(item, std::span(fields.begin(), fields.size()));
  }

 private:
  std::span<const Field> in_entered_part(std::span<const Field> fields) {
    moved_.assign(fields.begin(), fields.end());
    for (Field& field : moved_) {
      if (field.type == VERBATIM_FIELD_SPAN) field.value.span = entered_.span(field.value.span);
    }
    return moved_;
  }

  const verbatim_request* request_;
  std::uint64_t position_;
  std::vector<Field> moved_;
};

}  // namespace verbatim::plugin
