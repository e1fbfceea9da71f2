// The formats that a workbook may use by their ids alone (ECMA-376 18.8.30).
#pragma once

#include <string_view>

namespace verbatim::office {

// Each East Asian edition of Excel has dates and times of its own under the same ids.
enum class Edition { other, japanese, korean, simplified_chinese, traditional_chinese };

// By the Windows character set of a workbook's default font.
Edition edition_of_charset(int charset);

// Those that follow the reader's system are as in US English. An unknown id is "General".
std::string_view built_in_format_code(int id, Edition edition = Edition::other);

}  // namespace verbatim::office
