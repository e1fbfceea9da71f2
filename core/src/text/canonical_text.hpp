#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>
#include <verbatim/offsets.hpp>

namespace verbatim {

// Bytes of canonical text. The engine works in these, and turns them into a Range for the user.
struct Slice {
  std::size_t start = 0;
  std::size_t end = 0;

  [[nodiscard]] std::size_t size() const { return end - start; }
  [[nodiscard]] std::string_view of(std::string_view text) const {
    return text.substr(start, size());
  }
  friend bool operator==(const Slice&, const Slice&) = default;
};

// Some text, and the bytes it came from. A verbatim row can be cut anywhere; another only stands
// for its span as a whole.
struct MapRow {
  std::uint64_t text_start;
  bool is_verbatim;
  std::uint64_t text_end;
  Span span;

  // The bytes behind the part of this row that lies in `slice`.
  [[nodiscard]] Span span_of(Slice slice) const;
  friend bool operator==(const MapRow&, const MapRow&) = default;
};

// Ascending rows that cover every character of a text that is not white space.
class SourceMap {
 public:
  SourceMap() = default;
  explicit SourceMap(std::vector<MapRow> rows) : rows_(std::move(rows)) {}

  [[nodiscard]] std::span<const MapRow> rows() const { return rows_; }

  // The bytes behind some text. For white space alone, those between the text around it.
  [[nodiscard]] Span span_of(Slice slice) const;
  // The same without the markup in between.
  [[nodiscard]] std::vector<Span> pieces_of(Slice slice) const;
  // The text that comes wholly from within a span, if there is any.
  [[nodiscard]] std::optional<Slice> slice_within(Span span) const;

  friend bool operator==(const SourceMap&, const SourceMap&) = default;

 private:
  [[nodiscard]] std::span<const MapRow> rows_touching(Slice slice) const;

  std::vector<MapRow> rows_;
};

// Its spans count the bytes that the adapter saw: decoded ones, if the source needed decoding.
struct CanonicalText {
  std::string text;
  SourceMap map;  // Empty, if it was not asked for.
  std::vector<std::uint64_t> page_starts;
  // Table rows and preformatted blocks, in the order of their ends. Only with the map.
  std::vector<Span> blocks = {};

  friend bool operator==(const CanonicalText&, const CanonicalText&) = default;
};

enum class WithMap : bool { no, yes };

}  // namespace verbatim
