// Which document a citation is checked against, and how that is read.
#include <list>
#include <variant>
#include <verbatim/cite.hpp>
#include <verbatim/store.hpp>

#include "cite/resolve.hpp"
#include "plugins/descriptor.hpp"
#include "text/utf8.hpp"

namespace verbatim {
namespace {

constexpr std::size_t most_documents_kept = 16;
constexpr std::uint64_t most_bytes_kept = std::uint64_t{128} << 20U;

ReadOptions as_cited(ReadOptions options, const SavedCitation& citation) {
  if (citation.text_profile != 0) options.text_profile = citation.text_profile;
  if (options.format.empty()) options.format = citation.format;
  if (options.encoding.empty()) options.encoding = citation.encoding;
  return options;
}

bool is_in_its_profile(const Reading& reading, const SavedCitation& citation) {
  return citation.text_profile == 0 ||
         profile_up_to(reading.plugin(), citation.text_profile) == reading.detection().text_profile;
}

// Another version may have been converted, so the citation only speaks where its bytes do not.
Document open_other_version(const Engine& engine, const Source& source, ReadOptions options,
                            const SavedCitation& citation) {
  // An escape character may be all that shows a seven-bit encoding.
  const bool is_utf8 = is_text(source.bytes()) && source.bytes().find('\x1B') == std::string::npos;
  if (options.encoding.empty() && !is_utf8 && citation.encoding != "utf-8") {
    options.encoding = citation.encoding;
  }
  options.text_profile = as_cited(options, citation).text_profile;
  Document document = engine.open(source, options);
  if (document.detection().reason != "not-recognized") return document;
  options.format = as_cited(options, citation).format;
  return engine.open(source, options);
}

}  // namespace

class Resolver::State {
 public:
  explicit State(Document& document) : given_(&document) {}
  State(Engine engine, std::variant<Source, Store> place, ReadOptions options)
      : shelf_({std::move(engine), std::move(place), std::move(options)}) {}

  Record resolve(const Record& record, const ResolveOptions& options) {
    const SavedCitation citation(record);
    QuotableText& text = text_for(citation);
    std::string name = text.reading().source().name();
    // A stored source is named by its id, which says less than the citation does.
    if (shelf_ && std::holds_alternative<Store>(shelf_->place)) {
      const Value* source = record.find("source");
      if (source != nullptr && std::holds_alternative<std::string>(source->variant())) {
        name = source->string();
      }
    }
    return resolve_in(text, name, record, citation, options);
  }

 private:
  struct Shelf {
    Engine engine;
    std::variant<Source, Store> place;
    ReadOptions options;
  };

  struct Opened {
    Opened(std::string its_key, Document its_document)
        : key(std::move(its_key)), document(std::move(its_document)), text(reading_of(document)) {}

    std::string key;
    Document document;
    QuotableText text;
  };

  [[nodiscard]] Document open(const SavedCitation& citation) const {
    if (given_ != nullptr) return reading_of(*given_).in_profile(citation.text_profile);
    const auto& [engine, place, options] = *shelf_;
    if (const auto* store = std::get_if<Store>(&place)) {
      if (citation.document_id.empty()) {
        throw Error(ErrorKind::usage, "bad-citation", "not a citation: its target has no source");
      }
      return store->open(engine, citation.document_id, as_cited(options, citation));
    }
    const auto& source = std::get<Source>(place);
    return source.id() == citation.document_id
               ? engine.open(source, as_cited(options, citation))
               : open_other_version(engine, source, options, citation);
  }

  // Equal for citations that open() gives the same document.
  [[nodiscard]] std::string key_of(const SavedCitation& citation) const {
    std::string profile = std::to_string(citation.text_profile);
    if (given_ != nullptr) return profile;
    const auto* source = std::get_if<Source>(&shelf_->place);
    const bool is_other = source != nullptr && source->id() != citation.document_id;
    return (is_other ? "" : citation.document_id) + '\n' + citation.format + '\n' +
           citation.encoding + '\n' + profile;
  }

  QuotableText& text_for(const SavedCitation& citation) {
    if (given_ != nullptr && is_in_its_profile(reading_of(*given_), citation)) {
      return given_text_ ? *given_text_ : given_text_.emplace(reading_of(*given_));
    }
    const std::string key = key_of(citation);
    const auto kept = std::find_if(opened_.begin(), opened_.end(),
                                   [&](const Opened& opened) { return opened.key == key; });
    if (kept != opened_.end()) {
      opened_.splice(opened_.begin(), opened_, kept);
      return kept->text;
    }
    std::uint64_t bytes = 0;
    std::size_t count = 0;
    opened_.remove_if([&](const Opened& opened) {
      bytes += opened.document.source().size();
      return ++count >= most_documents_kept || bytes > most_bytes_kept;
    });
    return opened_.emplace_front(key, open(citation)).text;
  }

  Document* given_ = nullptr;
  std::optional<QuotableText> given_text_;
  std::optional<Shelf> shelf_;
  std::list<Opened> opened_;  // The one used last comes first.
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
