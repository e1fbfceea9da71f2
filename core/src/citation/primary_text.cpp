#include "citation/primary_text.hpp"

#include <unicode/unistr.h>
#include <unicode/utf8.h>

#include <algorithm>
#include <array>
#include <utility>
#include <verbatim/error.hpp>
#include <verbatim/percent_encoding.hpp>

#include "quote/substrings.hpp"
#include "system/loading.hpp"
#include "text/boundaries.hpp"
#include "text/icu.hpp"

namespace verbatim {
namespace {

// In code points. Finding a position in the key costs the key of up to so many.
constexpr std::uint64_t checkpoint_distance = 256;

constinit SystemLibrary collation_library("libicui18n.so." U_ICU_VERSION_SHORT,
                                          "a link to a quote");
#define COLLATION(name) VERBATIM_FUNCTION_OF(collation_library, name)

UCollator* open_search_collator(std::string_view tag) {
  constexpr std::ptrdiff_t longest_language = 3;
  const auto* const end = std::ranges::find_if_not(tag, is_ascii_alphanumeric);
  const bool has_language = end != tag.begin() && end - tag.begin() <= longest_language;
  const std::string language = has_language ? std::string(tag.begin(), end) : "root";
  UErrorCode status = U_ZERO_ERROR;
  UCollator* const collator =
      COLLATION(ucol_open)((language + "@collation=search").c_str(), &status);
  check_icu(status);
  return collator;
}

UCollationElements* open_elements(const UCollator* collator) {
  UErrorCode status = U_ZERO_ERROR;
  UCollationElements* const elements = COLLATION(ucol_openElements)(collator, u"", 0, &status);
  check_icu(status);
  return elements;
}

// What browsers make equal beyond the collation. Chromium straightens these quote marks, and
// Firefox takes the breve of the Cyrillic short I for an accent.
char16_t as_browsers_fold(char16_t unit) {
  constexpr std::u16string_view written = u"‘’׳“”״йЙ";
  constexpr std::u16string_view folded = u"'''\"\"\"иИ";
  const std::size_t index = unit < 0x80 ? std::u16string_view::npos : written.find(unit);
  return index == std::u16string_view::npos ? unit : folded[index];
}

}  // namespace

SearchCollation::SearchCollation(std::string_view language)
    : collator_(open_search_collator(language), COLLATION(ucol_close)),
      elements_(open_elements(collator_.get()), COLLATION(ucol_closeElements)) {}

std::string SearchCollation::locale() const {
  UErrorCode status = U_ZERO_ERROR;
  const char* const name =
      COLLATION(ucol_getLocaleByType)(collator_.get(), ULOC_ACTUAL_LOCALE, &status);
  check_icu(status);
  return name;
}

std::string SearchCollation::key_of(std::string_view text) {
  const icu::UnicodeString utf16 =
      icu::UnicodeString::fromUTF8({text.data(), static_cast<std::int32_t>(text.size())});
  std::u16string units(utf16.getBuffer(), utf16.length());
  // A NUL has no weight, and keeps two words from making one letter, as "c" and "h" do in Czech.
  for (char16_t& unit : units) unit = unit <= u' ' ? u'\0' : as_browsers_fold(unit);

  UErrorCode status = U_ZERO_ERROR;
  const auto set_text = COLLATION(ucol_setText);
  const auto next = COLLATION(ucol_next);
  set_text(elements_.get(), units.data(), static_cast<std::int32_t>(units.size()), &status);
  std::string key;
  for (std::int32_t element = next(elements_.get(), &status); element != UCOL_NULLORDER;
       element = next(elements_.get(), &status)) {
    const auto primary = static_cast<std::uint16_t>(static_cast<std::uint32_t>(element) >> 16U);
    if (primary != 0) append_weight(primary, key);
  }
  check_icu(status);
  return key;
}

// Its number is written as UTF-8 would, so that no match starts inside one.
void SearchCollation::append_weight(std::uint16_t weight, std::string& key) {
  const std::uint32_t number = numbers_.try_emplace(weight, numbers_.size()).first->second;
  std::array<char, U8_MAX_LENGTH> bytes{};
  std::size_t size = 0;
  U8_APPEND_UNSAFE(bytes, size, number);
  key.append(bytes.data(), size);
}

PrimaryText::PrimaryText(std::string_view text, SearchCollation collation)
    : text_(text), collation_(std::move(collation)) {
  for (std::size_t start = 0; start < text.size();) {
    // Some letters have a weight together, so a stretch ends before a space if there is one near.
    const std::size_t least = skip_forward(text, start, checkpoint_distance / 2);
    const std::size_t most = skip_forward(text, least, checkpoint_distance / 2);
    const std::size_t end = std::min(text.substr(0, most).find_first_of(blanks, least), most);
    key_ += collation_.key_of(Slice{start, end}.of(text));
    checkpoints_.push_back({end, key_.size()});
    start = end;
  }
}

std::size_t PrimaryText::position_in_key(std::size_t at) {
  const Checkpoint last = std::ranges::upper_bound(checkpoints_, at, {}, &Checkpoint::in_text)[-1];
  return last.in_key + collation_.key_of(Slice{last.in_text, at}.of(text_)).size();
}

bool PrimaryText::is_first(Slice slice, std::size_t from) {
  const std::string wanted = collation_.key_of(slice.of(text_));
  return !wanted.empty() &&
         find_text(key_, wanted, position_in_key(from)) >= position_in_key(slice.start);
}

}  // namespace verbatim
