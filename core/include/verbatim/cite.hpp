// Citations: records that tie a quote to the source bytes that it came from, in the terms of the
// W3C Web Annotation model. Every function throws what the document throws.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>
#include <verbatim/document.hpp>
#include <verbatim/engine.hpp>
#include <verbatim/export.hpp>
#include <verbatim/offsets.hpp>
#include <verbatim/record.hpp>
#include <verbatim/source.hpp>

namespace verbatim {

class Store;

struct CiteOptions {
  std::uint64_t max_errors = 0;  // Characters that may differ, if nothing closer is there.
  RecordOptions records = {};
  bool partial_words = false;  // Whether a quote may begin or end inside a word or a number.
};

// A citation for each occurrence at the best level that matches; none if the quote is not there.
// Throws a usage Error if the quote is blank or not UTF-8.
VERBATIM_API std::vector<Record> cite(Document& document, std::string_view quote,
                                      const CiteOptions& options = {});

// The same, one at a time, so that a million of them take little memory.
VERBATIM_API void cite(Document& document, std::string_view quote, const CiteOptions& options,
                       const std::function<void(Record)>& take);

// The same for many quotes, which prepares the text only once. Each citation also has its `quote`,
// and is handed over with the index of that.
VERBATIM_API void cite_each(Document& document, const std::vector<std::string>& quotes,
                            const CiteOptions& options,
                            const std::function<void(std::size_t, Record)>& take);

// The citation of the text at a range, or within a span, widened to whole graphemes; nothing if
// only white space is there. These throw a usage Error for a place outside the text or the source.
VERBATIM_API std::optional<Record> cite(Document& document, Range range,
                                        const RecordOptions& options = {});
VERBATIM_API std::optional<Record> cite(Document& document, Span span,
                                        const RecordOptions& options = {});

struct ResolveOptions {
  // Characters that may differ in a quote that is "changed"; by default a quarter of them.
  std::optional<std::uint64_t> max_errors = {};
  std::vector<std::string> fields = {};        // As in RecordOptions.
  std::optional<OffsetUnit> offset_unit = {};  // Of the answer; by default that of the citation.
  bool latest = false;  // In a store: look in the latest version of the cited source's name.
};

// The citations in some JSON: itself, or those in a list, an annotation with several targets, a W3C
// AnnotationPage, or an export of Hypothesis. What is no citation is handed on as it is.
VERBATIM_API std::vector<Record> citations_in(const Value& json);

// Checks citations, and finds them again in other versions. It keeps the documents that it has
// read last, so use one for many citations, and from one thread at a time.
class VERBATIM_API Resolver {
 public:
  // Looks in this document, which must outlive the resolver.
  explicit Resolver(Document& document);
  // Look in this source, or in the stored source that each citation names. It is read as the
  // citation says, except where that is at odds with how it was stored or is detected. A format or
  // encoding in `options` overrides both.
  Resolver(Engine engine, Source source, ReadOptions options = {});
  Resolver(Engine engine, const Store& store, ReadOptions options = {});

  Resolver(Resolver&& other) noexcept;
  Resolver& operator=(Resolver&& other) noexcept;
  ~Resolver();

  // The citation as it stands now, with its `status`: "verified", "moved", "changed" or "lost".
  // In the cited source it is verified if its bytes say its words today, and is `renewed` if its
  // range, context or `textHash` had to be. In another source its quote is searched for.
  // Throws a usage Error whose code is "bad-citation" if the record is none.
  Record resolve(const Record& citation, const ResolveOptions& options = {});

 private:
  class State;
  std::unique_ptr<State> state_;
};

}  // namespace verbatim
