// Which document a citation is checked against, and how that is read.
#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <verbatim/cite.hpp>
#include <verbatim/store.hpp>

#include "citation/document_cache.hpp"
#include "plugins/descriptor.hpp"
#include "resolve/cited_version.hpp"
#include "resolve/resolve.hpp"
#include "text/url.hpp"

namespace verbatim {
namespace {

ReadOptions as_cited(ReadOptions options, const SavedCitation& citation) {
  if (options.format.empty()) options.format = citation.format;
  if (options.encoding.empty()) options.encoding = options.recorded_encoding = citation.encoding;
  return options;
}

// Another version may have been converted, so the citation only speaks where its bytes do not.
Document open_other_version(const Engine& engine, const Source& source, ReadOptions options,
                            const SavedCitation& citation) {
  if (options.encoding.empty() && citation.encoding != "utf-8")
    options.encoding = citation.encoding;
  Document document = engine.open(source, options);
  if (document.detection().reason != "not-recognized") return document;
  options.format = as_cited(options, citation).format;
  return engine.open(source, options);
}

// Whether the cited bytes show the quote's characters, in their order and among whatever else. Read
// as Markdown, a page's script is text; read as the page that it is, it is not.
bool shows_quote(Reading& reading, const SavedCitation& citation) {
  const Span span = citation.span.value_or(Span{0, reading.source().size()});
  if (span.start > span.end || span.end > reading.source().size()) return false;
  std::string wanted = citation.exact;
  std::erase_if(wanted, is_blank);
  const Slice shown = reading.slice_within(span).value_or(Slice());
  std::size_t found = 0;
  for (const char byte : shown.of(reading.text())) {
    found += found < wanted.size() && wanted[found] == byte ? 1 : 0;
  }
  return found == wanted.size();
}

std::string key_of(std::string_view id, const ReadOptions& options) {
  return fmt::format("{}\n{}\n{}", id, options.format, options.encoding);
}

}  // namespace

class Resolver::State {
 public:
  explicit State(Document& document) : given_(&document) {}
  State(Engine engine, Source source, ReadOptions options)
      : engine_(std::move(engine)), source_(std::move(source)), options_(std::move(options)) {}
  State(Engine engine, const Store& store, ReadOptions options)
      : engine_(std::move(engine)), store_(store), options_(std::move(options)) {}

  Record resolve(const Record& record, const ResolveOptions& options) {
    const SavedCitation citation(record);
    if (store_) return resolve_in_store(record, citation, options);
    CitableText& text = given_ != nullptr ? given_text() : source_text(citation);
    return resolve_in(text, text.reading().source().name(), record, citation, options);
  }

 private:
  CitableText& given_text() {
    return given_text_ ? *given_text_ : given_text_.emplace(reading_of(*given_));
  }

  CitableText& source_text(const SavedCitation& citation) {
    const ReadOptions cited = as_cited(options_, citation);
    if (source_->id() != citation.document_id) {
      return documents_.text_of(key_of("", cited), [&] {
        return open_other_version(*engine_, *source_, options_, citation);
      });
    }
    return checked_text(cited, citation);
  }

  // As it is cited, unless the format that is detected does not show the quote.
  CitableText& checked_text(ReadOptions cited, const SavedCitation& citation) {
    const Source& source = *source_;
    const auto open = [&] { return engine_->open(source, cited); };
    if (options_.format.empty()) {
      cited.format.clear();
      const std::string key = key_of(source.id(), cited);
      if (!detected_.contains(key)) detected_[key] = open().detection();
      const Detection& found = detected_[key];
      if (!found.is_opaque()) {
        CitableText& text = documents_.text_of(key, open);
        if (found.format == citation.format || !shows_quote(text.reading(), citation)) return text;
      }
      cited.format = citation.format;
    }
    return documents_.text_of(key_of(source.id(), cited), open);
  }

  CitableText& stored_text(const CitedVersion& version, const SavedCitation& citation) {
    ReadOptions options = options_;
    if (version.id == citation.document_id) options = as_cited(options, citation);
    if (options_.format.empty() && !version.format.empty()) options.format = version.format;
    CitableText& text = documents_.text_of(
        key_of(version.id, options), [&] { return store_->open(*engine_, version.id, options); });
    text.set_url(is_web_url(version.stored_name) ? version.stored_name : options_.base_url);
    return text;
  }

  Record resolve_in_store(const Record& record, const SavedCitation& citation,
                          const ResolveOptions& options) {
    const CitedVersion cited = cited_version(*store_, citation);
    const CitedVersion wanted = options.latest ? latest_version(*store_, cited) : cited;
    if (!wanted.retired_at.empty()) {
      return RecordOptions{options.fields}.select(
          lost_with_its_file(cited.name, record, citation, wanted.retired_at));
    }
    std::optional<SentenceContext> sentence;
    if (wanted.id != cited.id) {
      CitableText& old = stored_text(cited, citation);
      if (const auto place = verify(old, citation))
        sentence = sentence_context_of(old.text(), place->slice);
    }
    return resolve_in(stored_text(wanted, citation), wanted.name, record, citation, options,
                      sentence);
  }

  // It looks in one of a document, a source and a store.
  Document* given_ = nullptr;
  std::optional<CitableText> given_text_;
  std::optional<Engine> engine_;
  std::optional<Source> source_;
  std::optional<Store> store_;
  ReadOptions options_;
  std::map<std::string, Detection> detected_;
  DocumentCache documents_;
};

Resolver::Resolver(Document& document) : state_(std::make_unique<State>(document)) {}
Resolver::Resolver(Engine engine, Source source, ReadOptions options)
    : state_(std::make_unique<State>(std::move(engine), std::move(source), std::move(options))) {}
Resolver::Resolver(Engine engine, const Store& store, ReadOptions options)
    : state_(std::make_unique<State>(std::move(engine), store, std::move(options))) {}

Resolver::Resolver(Resolver&& other) noexcept = default;
Resolver& Resolver::operator=(Resolver&& other) noexcept = default;
Resolver::~Resolver() = default;

Record Resolver::resolve(const Record& citation, const ResolveOptions& options) {
  return state_->resolve(citation, options);
}

}  // namespace verbatim
