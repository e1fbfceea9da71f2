// Turns an adapter's runs into canonical text and its source map.
#pragma once

#include <verbatim/plugin.h>

#include <string>
#include <string_view>
#include <vector>

#include "records/faults.hpp"
#include "source/budget.hpp"
#include "text/canonical_text.hpp"
#include "text/sign_cells.hpp"
#include "text/text_writer.hpp"
#include "text/utf8.hpp"

namespace verbatim {

class TextBuilder {
 public:
  // Parts may be added to `addresses` between two batches of runs.
  TextBuilder(const AddressSpace& addresses, WithMap with_map,
              Sequence sequence = Sequence::source);
  TextBuilder(const TextBuilder&) = delete;
  TextBuilder& operator=(const TextBuilder&) = delete;

  // From here on, the text and its map are paid for as they grow, and may be declined.
  void draw_on(Budget& budget) {
    budget_ = &budget;
    text_.draw_on(budget);
  }

  // Throws a ContractFault for a run that is out of bounds, out of order or not UTF-8.
  void add(const verbatim_run* runs, std::size_t count, std::size_t stride = sizeof(verbatim_run));
  CanonicalText finish() &&;

 private:
  enum Break : unsigned { none, space, line, paragraph };

  // What stands between the text so far and the next piece.
  struct Gap {
    Break strongest = none;
    Break table = none;  // From a row or a table's edge.
    bool has_hard_line = false;
    std::size_t tabs = 0;

    // A table's layout wins: the paragraphs of two cells leave only the tab between them.
    [[nodiscard]] Break kind() const { return table != none || tabs != 0 ? table : strongest; }
  };

  // The outermost open preformatted block. Its gap is written at once, and taken back if the block
  // turns out to be blank.
  struct Preformatted {
    std::size_t depth = 0;
    bool has_text = false;
    Gap gap_before;
    std::size_t size_before = 0;
    std::size_t body_start = 0;
    // Where the last `\r` ended, so that a `\n` there is not a second line end.
    std::uint64_t return_end = 0;
    bool return_is_verbatim = false;
  };

  void add_run(const verbatim_run& run);
  void add_generated(const verbatim_run& run);
  void add_recoded(const verbatim_run& run);
  void add_page(std::uint64_t start);
  void add_landmark(const verbatim_run& run);
  Extent enter(verbatim_span span);
  void go_to(verbatim_span span);

  // From here on, an Extent counts from the start of `segment_`.
  void add_flowing(Extent span);
  void add_preformatted(Extent span);
  void add_replacement(Extent span, std::string_view text);
  std::size_t add_source_character(Extent rest);
  void add_character(char32_t code, std::string_view bytes, Extent span, bool is_verbatim);
  void add_preformatted_space(char32_t code, Extent span, bool is_verbatim);
  std::size_t end_of_letters(Extent rest);

  void add_mark(std::uint32_t kind);
  void add_preformatted_mark(std::uint32_t kind);
  void start_preformatted();
  void end_preformatted();
  void end_row();
  void end_hidden();
  void end_block(std::size_t start);
  void new_line();

  void widen(Break strength) { gap_.strongest = std::max(gap_.strongest, strength); }
  void close_gap();
  void write_replaced(std::string_view bytes, Extent span);
  void truncate(std::size_t size);

  const AddressSpace& space_;
  Segment segment_;  // That of the last run.
  bool with_map_;
  Sequence sequence_;
  Landmarks landmarks_;
  TextWriter text_;
  std::optional<std::size_t> hidden_start_;
  std::optional<std::size_t> row_start_;  // While a table row is open.
  std::uint64_t position_ = 0;            // Where the last run ended, in the address space.
  bool may_scatter_ = false;              // Whether a run may have come out of the order of bytes.
  bool is_whole_replacement_ = false;  // Whether the character in hand is all of its replacement.
  bool may_need_normalizing_ = false;
  Gap gap_;
  SignCells signs_;
  Preformatted preformatted_;
  Budget* budget_ = nullptr;
};

// A string as canonical text would have it: NFC, with its white space collapsed and trimmed.
// Throws a ContractFault if it is not UTF-8.
std::string canonical_form(std::string_view text);

}  // namespace verbatim
