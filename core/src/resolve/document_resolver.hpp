// Resolves citations in one document: by their bytes if it is the cited one, and else by a search.
#pragma once

#include <cstdint>
#include <optional>

#include "citation/citable_text.hpp"
#include "resolve/resolution.hpp"
#include "resolve/saved_citation.hpp"
#include "resolve/sentence_context.hpp"
#include "resolve/verifier.hpp"

namespace verbatim {

class DocumentResolver {
 public:
  struct Options {
    RecordOptions records;
    std::optional<std::uint64_t> max_errors;
    // The cited sentence, if that is known better than from the prefix and the suffix.
    std::optional<SentenceContext> sentence = {};
  };

  explicit DocumentResolver(Reading& reading) : text_(reading), verifier_(text_) {}
  DocumentResolver(const DocumentResolver&) = delete;
  DocumentResolver& operator=(const DocumentResolver&) = delete;

  Reading& reading() { return text_.reading(); }
  void set_url(std::string_view url) { text_.set_url(url); }

  Resolution resolve(const SavedCitation& saved, const Options& options);
  // The same if the cited bytes give the quote, and else nothing.
  std::optional<Resolution> resolve_if_verified(const SavedCitation& saved, const Options& options);
  // The sentence around the quote, if the citation is verified here.
  std::optional<SentenceContext> sentence_of(const SavedCitation& saved);
  // Whether the cited bytes show the quote's characters, in their order and among whatever else.
  // Read as Markdown, a page's script is text; read as the page that it is, it is not.
  bool shows_quote(const SavedCitation& saved);

 private:
  Resolution resolve_by_bytes(const SavedCitation& saved, const Verification& verification,
                              const Options& options);
  Resolution resolve_by_search(const SavedCitation& saved, const Options& options);
  bool is_in_other_transcript(const SavedCitation& saved);
  Citation cite_again(const SavedCitation& saved, const QuoteInContext& place,
                      const MatchQuality& found, const RecordOptions& options);

  CitableText text_;
  Verifier verifier_;
};

}  // namespace verbatim
