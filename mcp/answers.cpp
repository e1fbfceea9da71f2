#include "mcp/answers.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>
#include <span>
#include <verbatim/audit.hpp>
#include <verbatim/cite.hpp>

#include "mcp/warnings.hpp"

namespace verbatim::mcp {
namespace {

// Room for the longest passage, in characters of four bytes.
constexpr std::size_t longest_text = 6000;
constexpr std::size_t longest_inner_list = 20;
constexpr std::size_t most_bytes_of_items = 100'000;

// Records are a few levels deep, whatever the document.
Value bounded(const Value& value) {  // NOLINT(misc-no-recursion)
  if (const auto* text = std::get_if<std::string>(&value.variant()))
    return shortened(*text, longest_text);
  if (const auto* list = std::get_if<List>(&value.variant())) {
    List kept;
    for (const Value& entry : std::span(*list).first(std::min(list->size(), longest_inner_list)))
      kept.push_back(bounded(entry));
    return kept;
  }
  const auto* record = std::get_if<Record>(&value.variant());
  if (record == nullptr) return value;
  Record kept;
  for (const auto& [name, inner] : record->fields()) kept.add(name, bounded(inner));
  return kept;
}

// The list of a result, which takes items for as long as there is room.
class Items {
 public:
  explicit Items(std::int64_t most) : most_(most) {}

  bool add(const Record& item) {
    is_cut_ |= std::ssize(list_) == most_;
    if (is_cut_) return false;
    Value kept = bounded(item);
    bytes_ += to_json(kept).size();
    is_cut_ = bytes_ > most_bytes_of_items && !list_.empty();
    if (!is_cut_) list_.push_back(std::move(kept));
    return !is_cut_;
  }

  [[nodiscard]] const List& list() const { return list_; }
  // Whether an item has been refused.
  [[nodiscard]] bool is_cut() const { return is_cut_; }

 private:
  std::int64_t most_;
  List list_;
  std::size_t bytes_ = 0;
  bool is_cut_ = false;
};

// Sources that could not be looked at.
class Problems {
 public:
  explicit Problems(const Library& library) : spelling_(library.spelling) {}

  TakeProblem taker() {
    return [this](const std::string& source, const Error& error) {
      items_.add({{"source", source}, {"message", spell_remedies(error.what(), spelling_)}});
    };
  }

  Record added_to(Record result) const {
    if (!items_.list().empty()) result.add("problems", items_.list());
    return result;
  }

 private:
  Spelling spelling_;
  Items items_{5};
};

Record picked(const Record& record, std::initializer_list<const char*> names) {
  Record kept;
  for (const char* name : names) {
    if (const Value* value = record.find(name); value != nullptr && !value->is_null())
      kept.add(name, *value);
  }
  return kept;
}

// A person can open a page on the web, or a file: for one that was unpacked, the outer file.
// The link to a PDF has the record's page, whatever the file is called.
Record with_link(Record record, std::string_view format = {}) {
  const std::string& source = record["source"].string();
  std::string url = url_of_name(source);
  if (url.empty() || record.find("url") != nullptr) return record;
  const bool is_unpacked = source.starts_with('/') && source.find("!/") != std::string::npos;
  const Value* page = record.find("page");
  if (page != nullptr && !is_unpacked && format == "pdf")
    url = fmt::format("{}#page={}", url.substr(0, url.find('#')), page->integer());
  return record.add("url", std::move(url));
}

Selection selection_in(const Record& arguments) {
  const auto strings = [&](std::string_view name) {
    std::vector<std::string> all;
    for (const Value& entry : arguments[name].list()) all.push_back(entry.string());
    return all;
  };
  return {strings("include"), strings("exclude"), strings("formats")};
}

Document document_in(const Library& library, const Record& arguments) {
  return library.store.open(library.engine, arguments["document"].string());
}

// What every result about one document starts with. `length` counts its characters.
Record heading_of(const std::string& source, const std::string& id, std::uint64_t length,
                  const std::optional<std::string>& title) {
  Record heading{{"source", source}, {"documentId", id}, {"length", length}};
  if (title) heading.add("title", *title);
  return with_link(std::move(heading));
}

Record with_warnings(Record result, const Library& library, const std::vector<Warning>& warnings) {
  add_warnings(result, records_of(warnings), library.spelling, Detail::messages);
  return result;
}

Record with_citation_link(const Record& citation) {
  return with_link(
      picked(citation, {"source", "match", "page", "place", "hidden", "omitted", "url", "format",
                        "textProfile", "textHash", "encoding", "offsetUnit", "parts", "target"}),
      citation["format"].string());
}

AuditOptions audit_options_in(const Record& arguments) {
  AuditOptions options{.lines = arguments["lines"] == Value(true),
                       .quotes_only = arguments["quotesOnly"] == Value(true),
                       .strict = arguments["strict"] == Value(true),
                       .question = arguments["question"].string()};
  for (const auto& [marker, name] : arguments["sources"].record().fields())
    options.sources[marker] = name.string();
  return options;
}

// A model needs the words of the evidence and where they are. `cite` gives it a whole citation.
Record verdict_for_model(const Record& verdict) {
  Record shown = picked(
      verdict, {"kind", "verdict", "quote", "text", "line", "reason", "sentence", "differences"});
  if (const Value* citations = verdict.find("citations"))
    shown.add("citation", with_citation_link(citations->list().front().record()));
  if (const Value* nearest = verdict.find("nearest"))
    shown.add("nearest", with_citation_link(nearest->record()));
  const auto add_list = [&](const char* name, std::initializer_list<const char*> fields) {
    List items;
    for (const Value& item : verdict[name].list())
      items.emplace_back(picked(item.record(), fields));
    if (!items.empty()) shown.add(name, std::move(items));
  };
  if (verdict["kind"] != Value("claim")) return shown;
  if (!verdict["missing"].list().empty()) shown.add("missing", verdict["missing"]);
  add_list("figures", {"text", "status"});
  add_list("evidence", {"source", "page", "place", "hidden", "tableHeader", "text"});
  return shown;
}

}  // namespace

Record search_passages(const Library& library, const Record& arguments) {
  const SearchOptions options{.top = static_cast<std::uint64_t>(arguments["top"].integer()),
                              .any = arguments["allWords"] == Value(false),
                              .main = arguments["mainOnly"] == Value(true),
                              .selection = selection_in(arguments)};
  Problems problems(library);
  Items hits(arguments["top"].integer());
  std::set<std::string> explained;  // Only the first hit of a document has the messages.
  for (const Record& hit : library.store.search(library.engine, arguments["query"].string(),
                                                options, problems.taker())) {
    Record shown = picked(hit, {"source", "documentId", "id", "title", "headings", "page", "place",
                                "hidden", "score"});
    if (const Value* warnings = hit.find("warnings")) {
      const bool is_first = explained.insert(hit["documentId"].string()).second;
      add_warnings(shown, warnings->list(), library.spelling,
                   is_first ? Detail::messages : Detail::codes);
    }
    hits.add(
        with_link(shown.add("range", hit["passage"]["range"]).add("text", hit["passage"]["text"]),
                  hit["format"].string()));
  }
  return problems.added_to({{"hits", hits.list()}});
}

// The cursor is the last name in hexadecimal, since a name need not be UTF-8.
Record list_documents(const Library& library, const Record& arguments) {
  const std::string& cursor = arguments["cursor"].string();
  if (cursor.size() % 2 != 0 || cursor.find_first_not_of("0123456789abcdef") != std::string::npos) {
    throw bad_argument("`cursor` must be the `nextCursor` of an earlier result");
  }
  ListOptions options{.current = true,
                      .selection = selection_in(arguments),
                      .most = static_cast<std::uint64_t>(arguments["limit"].integer()) + 1,
                      .engine = &library.engine,
                      .unreadable = arguments["unreadableOnly"] == Value(true)};
  for (std::size_t at = 0; at < cursor.size(); at += 2) {
    options.after += static_cast<char>(std::stoi(cursor.substr(at, 2), nullptr, 16));
  }
  Items documents(arguments["limit"].integer());
  std::string last;
  library.store.list(options, [&](const Record& version) {
    const Value& document = version["document"];
    Record shown{{"source", version["source"]},
                 {"documentId", document["id"]},
                 {"format", document["format"]},
                 {"byteLength", document["byteLength"]},
                 {"ingestedAt", version["ingestedAt"]}};
    for (const char* name : {"decline", "error"}) {
      if (const Value* problem = version.find(name)) shown.add("unreadable", (*problem)["code"]);
    }
    if (const Value* warnings = version.find("warnings")) {
      add_warnings(shown, warnings->list(), library.spelling, Detail::codes);
    }
    if (documents.add(with_link(shown))) last = version["source"].string();
  });
  Record result{{"documents", documents.list()}};
  std::string next;
  for (const unsigned char byte : last) next += fmt::format("{:02x}", byte);
  return documents.is_cut() ? result.add("nextCursor", next) : result;
}

Record outline_document(const Library& library, const Record& arguments) {
  constexpr std::int64_t most_headings = 300;
  const std::string& name = arguments["document"].string();
  const DocumentOutline outline = library.store.outline(library.engine, name);
  const auto from = static_cast<std::uint64_t>(arguments["start"].integer());
  const std::int64_t deepest = arguments["deepestLevel"].integer();
  Items headings(most_headings);
  std::optional<std::uint64_t> next_start;
  for (const OutlineEntry& heading : outline.headings) {
    if (heading.start < from || heading.level > deepest) continue;
    Record shown{{"level", heading.level}};
    if (heading.page != 0) shown.add("page", heading.page);
    if (!heading.place.empty()) shown.add("place", heading.place);
    shown.add("text", shortened(heading.text, 300)).add("start", heading.start);
    if (headings.add(shown)) continue;
    next_start = heading.start;
    break;
  }
  Record result =
      with_warnings(heading_of(name, outline.document_id, outline.length, outline.title), library,
                    outline.warnings);
  if (next_start) result.add("nextStart", *next_start);
  return result.add("headings", headings.list());
}

Record read_document(const Library& library, const Record& arguments) {
  const std::string& name = arguments["document"].string();
  const auto max_chars = static_cast<std::uint64_t>(arguments["maxChars"].integer());
  const ExcerptOptions options{.start = static_cast<std::uint64_t>(arguments["start"].integer()),
                               .max_chars = max_chars,
                               .max_bytes = 8 * max_chars + 1000,
                               .main = arguments["mainOnly"] == Value(true)};
  MarkdownExcerpt excerpt = library.store.read(library.engine, name, options);
  Record result =
      with_warnings(heading_of(name, excerpt.document_id, excerpt.length, excerpt.title), library,
                    excerpt.warnings);
  result.add("range", excerpt.range)
      .add("markdown", shortened(std::move(excerpt.markdown), options.max_bytes));
  if (excerpt.range.end < excerpt.length) result.add("nextStart", excerpt.range.end);
  return result;
}

Record cite_quote(const Library& library, const Record& arguments) {
  constexpr std::int64_t most_citations = 10;
  struct Enough {};
  Document document = document_in(library, arguments);
  Items citations(most_citations);
  try {
    cite(document, arguments["quote"].string(), {}, [&](const Record& citation) {
      if (!citations.add(with_citation_link(citation))) throw Enough{};
    });
  } catch (const Enough&) {  // `truncated` says so.
  }
  return with_warnings({{"found", !citations.list().empty()},
                        {"citations", citations.list()},
                        {"truncated", citations.is_cut()}},
                       library, document.warnings());
}

Record audit_answer(const Library& library, const Record& arguments) {
  constexpr std::int64_t most_quotes = 100;
  constexpr std::int64_t most_claims = 300;
  Audit audit(arguments["answer"].string(), audit_options_in(arguments));
  const Record size = audit.summary();
  if (size["quotes"].integer() > most_quotes || size["claims"].integer() > most_claims) {
    throw bad_argument(
        fmt::format("the answer has more than {} quotes or {} claims; audit it in parts",
                    most_quotes, most_claims));
  }
  Problems problems(library);
  if (arguments["documents"].list().empty())
    audit.look_in(library.engine, library.store, problems.taker());
  for (const Value& name : arguments["documents"].list()) {
    Document document = library.store.open(library.engine, name.string());
    try {
      audit.look_in(document);
    } catch (const Error& error) {
      if (error.kind() != ErrorKind::decline) throw;
      problems.taker()(name.string(), error);
    }
  }
  // Those that need mending come first, so that a cut never hides one.
  std::vector<Record> all = audit.verdicts();
  const auto is_confirmed = [](const Record& one) {
    return one["verdict"] == Value("quoted") || one["verdict"] == Value("matched");
  };
  std::ranges::stable_sort(all, {}, [&](const Record& one) {
    return std::pair(is_confirmed(one), one["verdict"] == Value("unverified"));
  });
  Items verdicts(most_quotes + most_claims);
  for (const Record& verdict : all) verdicts.add(verdict_for_model(verdict));
  const Record summary = audit.summary();
  const std::int64_t quoted =
      std::ranges::count(all, Value("quoted"), [](const Record& one) { return one["verdict"]; });
  return problems.added_to({{"outcome", summary["outcome"]},
                            {"summary", summary["message"]},
                            {"allQuoted", quoted > 0 && quoted == summary["quotes"].integer()},
                            {"quoteCount", summary["quotes"]},
                            {"verdicts", verdicts.list()},
                            {"truncated", verdicts.is_cut()}});
}

}  // namespace verbatim::mcp
