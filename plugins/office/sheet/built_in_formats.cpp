#include "office/sheet/built_in_formats.hpp"

#include <array>
#include <utility>

namespace verbatim::office {
namespace {

constexpr auto common_codes = std::to_array<std::pair<int, std::string_view>>({
    {1, "0"},
    {2, "0.00"},
    {3, "#,##0"},
    {4, "#,##0.00"},
    {5, "$#,##0;($#,##0)"},
    {6, "$#,##0;($#,##0)"},
    {7, "$#,##0.00;($#,##0.00)"},
    {8, "$#,##0.00;($#,##0.00)"},
    {9, "0%"},
    {10, "0.00%"},
    {11, "0.00E+00"},
    {12, "# ?/?"},
    {13, "# ?\?/??"},
    {14, "m/d/yyyy"},
    {15, "d-mmm-yy"},
    {16, "d-mmm"},
    {17, "mmm-yy"},
    {18, "h:mm AM/PM"},
    {19, "h:mm:ss AM/PM"},
    {20, "h:mm"},
    {21, "h:mm:ss"},
    {22, "m/d/yyyy h:mm"},
    {37, "#,##0;(#,##0)"},
    {38, "#,##0;(#,##0)"},
    {39, "#,##0.00;(#,##0.00)"},
    {40, "#,##0.00;(#,##0.00)"},
    {41, "#,##0;(#,##0);-"},
    {42, "$#,##0;$(#,##0);$-"},
    {43, "#,##0.00;(#,##0.00);-"},
    {44, "$#,##0.00;$(#,##0.00);$-"},
    {45, "mm:ss"},
    {46, "[h]:mm:ss"},
    {47, "mm:ss.0"},
    {48, "##0.0E+0"},
    {49, "@"},
    // The Thai edition's. Most are shown in Thai digits, and the years are Buddhist.
    {59, "[$-D00041E]0"},
    {60, "[$-D00041E]0.00"},
    {61, "[$-D00041E]#,##0"},
    {62, "[$-D00041E]#,##0.00"},
    {67, "[$-D00041E]0%"},
    {68, "[$-D00041E]0.00%"},
    {69, "[$-D00041E]# ?/?"},
    {70, "[$-D00041E]# ?\?/??"},
    {71, "[$-D07041E]d/m/yyyy"},
    {72, "[$-D07041E]d-mmm-yy"},
    {73, "[$-D07041E]d-mmm"},
    {74, "[$-D07041E]mmm-yy"},
    {75, "[$-D07041E]h:mm"},
    {76, "[$-D07041E]h:mm:ss"},
    {77, "[$-D07041E]d/m/yyyy h:mm"},
    {78, "[$-D07041E]mm:ss"},
    {79, "[$-D07041E][h]:mm:ss"},
    {80, "[$-D07041E]mm:ss.0"},
    {81, "d/m/bb"},
});

// The ids from 27 to 35, for each Edition. The last two are times in some and dates in others.
constexpr int first_east_asian_id = 27;
constexpr auto east_asian_codes = std::to_array<std::array<std::string_view, 9>>({
    {"yyyy-mm-dd", "yyyy-mm-dd", "yyyy-mm-dd", "yyyy-mm-dd", "yyyy-mm-dd", "h:mm", "h:mm:ss",
     "[<1]h:mm;yyyy-mm-dd", "[<1]h:mm:ss;yyyy-mm-dd"},
    {"[$-411]ge.m.d", "[$-411]ggge年m月d日", "[$-411]ggge年m月d日", "m/d/yy", "yyyy年m月d日",
     "h時mm分", "h時mm分ss秒", "yyyy年m月", "m月d日"},
    {"yyyy年 mm月 dd日", "mm-dd", "mm-dd", "mm-dd-yy", "yyyy년 mm월 dd일", "h시 mm분",
     "h시 mm분 ss초", "yyyy-mm-dd", "yyyy-mm-dd"},
    {"yyyy年m月", "m月d日", "m月d日", "m-d-yy", "yyyy年m月d日", "h时mm分", "h时mm分ss秒",
     "上午/下午h时mm分", "上午/下午h时mm分ss秒"},
    {"[$-404]e/m/d", "[$-404]e年m月d日", "[$-404]e年m月d日", "m/d/yy", "yyyy年m月d日", "hh時mm分",
     "hh時mm分ss秒", "上午/下午hh時mm分", "上午/下午hh時mm分ss秒"},
});

// The ids 36 and from 50 to 58 repeat those.
int repeated_id(int id, Edition edition) {
  constexpr std::array from_50{27, 28, 34, 35, 28, 34, 35, 27, 28};
  if (edition == Edition::simplified_chinese && (id == 52 || id == 53)) return id == 52 ? 27 : 28;
  if (id >= 50 && id <= 58) return from_50[id - 50];
  return id == 36 ? 27 : id;
}

}  // namespace

Edition edition_of_charset(int charset) {
  switch (charset) {
    case 128:
      return Edition::japanese;
    case 129:
      return Edition::korean;
    case 134:
      return Edition::simplified_chinese;
    case 136:
      return Edition::traditional_chinese;
    default:
      return Edition::other;
  }
}

std::string_view built_in_format_code(int id, Edition edition) {
  for (const auto& [known, code] : common_codes) {
    if (known == id) return code;
  }
  const auto& codes = east_asian_codes[static_cast<std::size_t>(edition)];
  const std::size_t index = std::size_t{0} + repeated_id(id, edition) - first_east_asian_id;
  return index < codes.size() ? codes[index] : "General";
}

}  // namespace verbatim::office
