#include "text/boundaries.hpp"

#include <unicode/utext.h>

#include "records/faults.hpp"
#include "text/icu.hpp"
#include "text/offset_index.hpp"
#include "text/utf8.hpp"

namespace verbatim {

std::size_t skip_forward(std::string_view text, std::size_t at, std::uint64_t count) {
  if (count >= text.size() - at) return text.size();
  // So many bytes cannot hold too many characters.
  while (count > 0 && at < text.size()) {
    const std::string_view stretch = text.substr(at, count);
    count -= length_in(OffsetUnit::codepoint, stretch);
    at += stretch.size();
  }
  while (!is_boundary(text, at)) ++at;
  return at;
}

std::size_t skip_backward(std::string_view text, std::size_t at, std::uint64_t count) {
  while (at > 0 && count > 0) count -= is_continuation(text[--at]) ? 0 : 1;
  return at;
}

void Boundaries::set_text(std::string_view text) {
  text_ = text;
  iterator_has_text_ = false;
}

UBreakIterator* Boundaries::iterator() {
  if (iterator_has_text_) return iterator_.get();
  if (text_.size() > INT32_MAX) {
    throw over_fixed_limit("text-bytes", "a text of more than 2 GiB cannot be divided");
  }
  UErrorCode status = U_ZERO_ERROR;
  if (!iterator_) {
    const UBreakIteratorType type = kind_ == Of::graphemes ? UBRK_CHARACTER
                                    : kind_ == Of::words   ? UBRK_WORD
                                                           : UBRK_SENTENCE;
    // The root locale, so that no answer depends on the user's.
    iterator_.reset(ubrk_open(type, "", nullptr, 0, &status));
  }
  const icu::LocalUTextPointer text(
      utext_openUTF8(nullptr, text_.data(), static_cast<int64_t>(text_.size()), &status));
  if (U_SUCCESS(status)) ubrk_setUText(iterator_.get(), text.getAlias(), &status);
  check_icu(status);
  iterator_has_text_ = true;
  return iterator_.get();
}

bool Boundaries::is_at(std::size_t at) {
  if (at == 0 || at == text_.size()) return true;
  if (kind_ == Of::graphemes && ((text_[at - 1] | text_[at]) & 0x80) == 0) return true;
  return ubrk_isBoundary(iterator(), static_cast<int32_t>(at)) != 0;
}

std::size_t Boundaries::at_or_before(std::size_t at) {
  return is_at(at) ? at : ubrk_preceding(iterator(), static_cast<int32_t>(at));
}

std::size_t Boundaries::at_or_after(std::size_t at) { return is_at(at) ? at : after(at); }

std::size_t Boundaries::after(std::size_t at) {
  return ubrk_following(iterator(), static_cast<int32_t>(at));
}

}  // namespace verbatim
