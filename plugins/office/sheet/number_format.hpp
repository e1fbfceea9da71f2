// A value as a spreadsheet shows it: 0.25 as "25%", and 45000 as "15-Mar-23".
#pragma once

#include "office/flow/flow.hpp"
#include "office/sheet/dates.hpp"

namespace verbatim::office {

class NumberFormat {
 public:
  explicit NumberFormat(std::string_view code);

  [[nodiscard]] bool is_general() const { return is_general_; }
  // `value` is finite.
  [[nodiscard]] std::string show(double value, Epoch epoch) const;

 private:
  [[nodiscard]] std::size_t section_for(double value) const;
  [[nodiscard]] bool shows_own_sign(std::size_t section) const;

  std::vector<FormatSection> sections_;  // Without that for text.
  bool is_general_;
};

// Writes the number that is the text of `value`. What is no number is written as it is.
void write_number(Flow& flow, Element value, const NumberFormat& format, Epoch epoch,
                  const Look& look = {});

}  // namespace verbatim::office
