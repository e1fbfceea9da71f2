// What a glance at a cell tells of its part in a table.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>

namespace verbatim::office {

struct CellTraits {
  enum Kind : std::uint8_t {
    sign,  // Neither letters nor digits, as "$" or "-"; or nothing at all.
    label,
    year,
    date,  // Or other digits that make no number, as "15-24" and "65+" do.
    figure,
  };

  // What its words say. Only the commonest English ones are known.
  enum Sense : std::uint8_t {
    unknown,
    stand_in,  // For a value, as "TBD" and "<5" are.
    total,
    remark,    // It names a column that says more of each row, as "Status" does.
    dateline,  // "As of 3 May 2024"
  };

  static CellTraits of_text(std::string_view text);
  // `shown` is how the cell shows it.
  static CellTraits of_number(double number, std::string_view shown, bool is_date);

  Kind kind = sign;
  Sense sense = unknown;
  double number = 0;     // Of a year or a figure.
  std::size_t hash = 0;  // Of its text.
  bool starts_with_letter = false;
  bool starts_in_lower_case = false;
  bool ends_with_colon = false;
};

}  // namespace verbatim::office
