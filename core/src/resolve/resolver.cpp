// Which document a citation is checked against, and how that is read.
#include <fmt/format.h>

#include <map>
#include <verbatim/cite.hpp>
#include <verbatim/store.hpp>

#include "citation/document_cache.hpp"
#include "resolve/cited_version.hpp"
#include "resolve/document_resolver.hpp"
#include "resolve/earlier_transcripts.hpp"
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
    const DocumentResolver::Options asked{
        {options.fields, options.offset_unit.value_or(citation.unit)}, options.max_errors};
    Resolution resolution = store_ ? resolve_in_store(citation, asked, options.latest)
                                   : document_for(citation).resolve(citation, asked);
    return record_of(std::move(resolution), citation, asked.records);
  }

 private:
  DocumentResolver& document_for(const SavedCitation& citation) {
    if (given_ != nullptr) {
      if (!given_resolver_) given_resolver_.emplace(reading_of(*given_));
      return *given_resolver_;
    }
    const ReadOptions cited = as_cited(options_, citation);
    if (source_->id() == citation.document_id) return cited_document(cited, citation);
    return documents_.get(key_of("", cited), [&] {
      return open_other_version(*engine_, *source_, options_, citation);
    });
  }

  // As it is cited, unless the format that is detected does not show the quote.
  DocumentResolver& cited_document(ReadOptions cited, const SavedCitation& citation) {
    const Source& source = *source_;
    const auto open = [&] { return engine_->open(source, cited); };
    if (options_.format.empty()) {
      cited.format.clear();
      const std::string key = key_of(source.id(), cited);
      if (!detected_.contains(key)) detected_[key] = open().detection();
      const Detection& found = detected_[key];
      if (!found.is_opaque()) {
        DocumentResolver& document = documents_.get(key, open);
        if (found.format == citation.format || !document.shows_quote(citation)) return document;
      }
      cited.format = citation.format;
    }
    return documents_.get(key_of(source.id(), cited), open);
  }

  DocumentResolver& stored_document(const CitedVersion& version, const SavedCitation& citation) {
    ReadOptions options = options_;
    if (version.id == citation.document_id) options = as_cited(options, citation);
    if (options_.format.empty() && !version.format.empty()) options.format = version.format;
    DocumentResolver& document = documents_.get(
        key_of(version.id, options), [&] { return store_->open(*engine_, version.id, options); });
    document.set_url(is_web_url(version.stored_name) ? version.stored_name : options_.base_url);
    return document;
  }

  Resolution resolve_in_store(const SavedCitation& citation, DocumentResolver::Options options,
                              bool in_latest) {
    const CitedVersion cited = cited_version(*store_, citation);
    const CitedVersion wanted = in_latest ? latest_version(*store_, cited) : cited;
    if (!wanted.retired_at.empty()) return {.source = cited.name, .retired_at = wanted.retired_at};
    if (wanted.id != cited.id) {
      options.sentence = stored_document(cited, citation).sentence_of(citation);
    }
    DocumentResolver& document = stored_document(wanted, citation);
    Resolution resolution;
    if (!in_latest && document.reading().plugin().has_scans) {
      resolution = resolve_in_any_transcript(document, citation, options);
    } else {
      resolution = document.resolve(citation, options);
    }
    resolution.source = wanted.name;
    return resolution;
  }

  Resolution resolve_in_any_transcript(DocumentResolver& current, const SavedCitation& citation,
                                       const DocumentResolver::Options& options) {
    if (auto verified = current.resolve_if_verified(citation, options)) return *std::move(verified);
    ReadOptions read = options_;
    read.format = current.reading().plugin().id;
    for (const Source& source :
         as_transcribed_before(*store_, current.reading().source(), citation)) {
      Document document = engine_->open(source, read);
      DocumentResolver earlier(reading_of(document));
      std::optional<Resolution> verified = earlier.resolve_if_verified(citation, options);
      if (!verified) continue;
      verified->is_superseded = true;
      return *std::move(verified);
    }
    return current.resolve(citation, options);
  }

  // It looks in one of a document, a source and a store.
  Document* given_ = nullptr;
  std::optional<DocumentResolver> given_resolver_;
  std::optional<Engine> engine_;
  std::optional<Source> source_;
  std::optional<Store> store_;
  ReadOptions options_;
  std::map<std::string, Detection> detected_;
  DocumentCache<DocumentResolver> documents_;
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
