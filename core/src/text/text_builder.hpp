// Turns an adapter's runs into canonical text and its source map.
#pragma once

#include <verbatim/plugin.h>

#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include "text/canonical_text.hpp"
#include "text/utf8.hpp"

namespace verbatim {

// An adapter has broken a rule of plugin.h.
class ContractFault : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

class TextBuilder {
 public:
  TextBuilder(std::string_view source, WithMap with_map);

  // Throws a ContractFault for a run that is out of bounds, out of order or not UTF-8.
  void add(const verbatim_run* runs, std::size_t count, std::size_t stride = sizeof(verbatim_run));
  CanonicalText finish() &&;

 private:
  enum Break : unsigned { none, space, line, paragraph };

  // What stands between the text so far and the next piece.
  struct Gap {
    Break strongest = none;
    Break table = none;  // From a row or a table's edge; it overrides the other.
    bool has_hard_line = false;
    std::size_t tabs = 0;
  };

  // The outermost open preformatted block. Its gap is written at once, and taken back if the block
  // turns out to be blank.
  struct Preformatted {
    std::size_t depth = 0;
    bool has_text = false;
    Gap gap_before;
    std::size_t size_before = 0;
    std::size_t body_start = 0;
    std::uint64_t source_start = 0;
    // Where the last `\r` ended, so that a `\n` there is not a second line end.
    std::uint64_t return_end = 0;
    bool return_is_verbatim = false;
  };

  void add_run(const verbatim_run& run);
  void check_order(Span span);
  void add_flowing(Span span);
  void add_preformatted(Span span);
  void add_replacement(Span span, std::string_view text);
  std::size_t add_source_character(Span rest);
  void add_character(char32_t code, std::string_view bytes, Span span, bool is_verbatim);
  void add_preformatted_space(char32_t code, Span span, bool is_verbatim);
  std::size_t end_of_letters(Span rest);

  void add_mark(std::uint32_t kind);
  void add_preformatted_mark(std::uint32_t kind);
  void start_preformatted();
  void end_preformatted();
  void end_row();
  void end_block(std::uint64_t start);
  void new_line();

  void widen(Break strength) { gap_.strongest = std::max(gap_.strongest, strength); }
  void close_gap();
  void write_verbatim(Span span);
  void write_replaced(std::string_view bytes, Span span);
  void write(char c);
  void make_room(std::size_t bytes);
  void truncate(std::size_t size);

  std::string_view source_;
  bool with_map_;
  std::string text_;  // Longer than `size_`, so that short copies can be of one fixed length.
  std::size_t size_ = 0;
  std::vector<MapRow> rows_;
  std::vector<std::uint64_t> page_starts_;
  std::vector<Span> blocks_;
  std::optional<std::uint64_t> row_start_;  // In the source, while a table row is open.
  std::uint64_t position_ = 0;              // In the source: where the last run ended.
  bool may_need_normalizing_ = false;
  Gap gap_;
  Preformatted preformatted_;
};

// A string as canonical text would have it: NFC, with its white space collapsed and trimmed.
// Throws a ContractFault if it is not UTF-8.
std::string canonical_form(std::string_view text);

}  // namespace verbatim
