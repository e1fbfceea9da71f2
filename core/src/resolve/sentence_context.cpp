#include "resolve/sentence_context.hpp"

#include "citation/citable_text.hpp"
#include "quote/normalized_text.hpp"
#include "quote/sentence.hpp"
#include "text/boundaries.hpp"

namespace verbatim {
namespace {

// Without white space, which other programs leave out between blocks.
std::string comparable(std::string_view text) {
  std::string form = normalized(text, MatchLevel::loose);
  std::erase(form, ' ');
  return form;
}

}  // namespace

SentenceContext sentence_context_of(std::string_view text, Slice slice) {
  const Slice sentence = sentences_around(text, slice);
  return {comparable(Slice{sentence.start, slice.start}.of(text)),
          comparable(Slice{slice.end, sentence.end}.of(text))};
}

SentenceContext sentence_context_in(const SavedCitation& citation) {
  const std::string context = citation.with_context();
  const Slice sentence = sentences_around(context, citation.quote_in_context());
  // Our own context is short only at an end of the text.
  const auto is_all = [&](const std::string& side) {
    return !citation.is_foreign() && length_in(OffsetUnit::codepoint, side) < least_context;
  };
  SentenceContext old = sentence_context_of(context, citation.quote_in_context());
  const Slice words = trimmed(context, {0, context.size()});
  old.has_start = sentence.start > words.start || is_all(citation.prefix);
  old.has_end = sentence.end < words.end || is_all(citation.suffix);
  return old;
}

bool has_other_sentence(std::string_view text, Slice slice, const SentenceContext& old) {
  const SentenceContext now = sentence_context_of(text, slice);
  // A context that was cut short may reach further than the sentence does now.
  const std::string lead = comparable(
      Slice{skip_backward(text, slice.start, 4 * old.before.size()), slice.start}.of(text));
  const std::string rest =
      comparable(Slice{slice.end, skip_forward(text, slice.end, 4 * old.after.size())}.of(text));
  return (old.has_start ? now.before != old.before : !lead.ends_with(old.before)) ||
         (old.has_end ? now.after != old.after : !rest.starts_with(old.after));
}

}  // namespace verbatim
