#include "mcp/answers.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <span>
#include <verbatim/audit.hpp>
#include <verbatim/cite.hpp>
#include <verbatim/markdown.hpp>

#include "document/location.hpp"
#include "store/names.hpp"
#include "text/url.hpp"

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
  TakeProblem taker() {
    return [this](const std::string& source, const Error& error) {
      items_.add({{"source", source}, {"message", error.what()}});
    };
  }

  Record added_to(Record result) const {
    if (!items_.list().empty()) result.add("problems", items_.list());
    return result;
  }

 private:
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
Record with_link(Record record) {
  const std::string& source = record["source"].string();
  const bool is_on_web = is_web_url(source);
  if (record.find("url") != nullptr || (!is_on_web && !source.starts_with('/'))) return record;
  const std::size_t inside = is_on_web ? std::string::npos : source.find(inside_mark);
  std::string url = is_on_web ? source : file_url(source.substr(0, inside));
  const Value* page = record.find("page");
  if (page != nullptr && inside == std::string::npos && source.ends_with(".pdf"))
    url += fmt::format("#page={}", page->integer());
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
Record heading_of(Document& document) {
  const auto length =
      std::ranges::count_if(document.text(), [](char c) { return (c & 0xC0) != 0x80; });
  Record heading{{"source", document.source().name()},
                 {"documentId", document.source().id()},
                 {"length", length}};
  if (Value title = short_title(reading_of(document)); !title.is_null())
    heading.add("title", std::move(title));
  return with_link(std::move(heading));
}

// An end at or before `end`, in characters, that splits no word or number if it can be helped.
std::int64_t end_of_words(std::string_view text, std::int64_t start, std::int64_t end) {
  std::int64_t line_end = 0;
  std::int64_t word_end = 0;
  std::int64_t position = -1;
  for (const char byte : text) {
    if ((byte & 0xC0) != 0x80 && ++position > end) break;
    if (byte == '\n') line_end = position;
    if (byte == '\n' || byte == ' ' || byte == '\t') word_end = position;
  }
  const std::int64_t half = start + (end - start) / 2;
  return line_end > half ? line_end : word_end > half ? word_end : end;
}

Record with_citation_link(const Record& citation) {
  return with_link(
      picked(citation, {"source", "match", "page", "place", "omitted", "url", "format",
                        "textProfile", "textHash", "encoding", "offsetUnit", "parts", "target"}));
}

}  // namespace

Record search_passages(const Library& library, const Record& arguments) {
  const SearchOptions options{.top = static_cast<std::uint64_t>(arguments["top"].integer()),
                              .any = arguments["allWords"] == Value(false),
                              .main = arguments["mainOnly"] == Value(true),
                              .selection = selection_in(arguments)};
  Problems problems;
  Items hits(arguments["top"].integer());
  for (const Record& hit : library.store.search(library.engine, arguments["query"].string(),
                                                options, problems.taker())) {
    Record shown =
        picked(hit, {"source", "documentId", "id", "title", "headings", "page", "place", "score"});
    hits.add(
        with_link(shown.add("range", hit["passage"]["range"]).add("text", hit["passage"]["text"])));
  }
  return problems.added_to({{"hits", hits.list()}});
}

// The cursor is the last name in hexadecimal, since a name need not be UTF-8.
Record list_documents(const Library& library, const Record& arguments) {
  const std::string& cursor = arguments["cursor"].string();
  if (cursor.size() % 2 != 0 || cursor.find_first_not_of("0123456789abcdef") != std::string::npos) {
    throw bad_argument("`cursor` must be the `nextCursor` of an earlier result");
  }
  ListOptions options{true, selection_in(arguments),
                      static_cast<std::uint64_t>(arguments["limit"].integer()) + 1};
  for (std::size_t at = 0; at < cursor.size(); at += 2) {
    options.after += static_cast<char>(std::stoi(cursor.substr(at, 2), nullptr, 16));
  }
  Items documents(arguments["limit"].integer());
  std::string last;
  library.store.list(options, [&](const Record& version) {
    const Value& document = version["document"];
    const Record shown{{"source", version["source"]},
                       {"documentId", document["id"]},
                       {"format", document["format"]},
                       {"byteLength", document["byteLength"]},
                       {"ingestedAt", version["ingestedAt"]}};
    if (documents.add(with_link(shown))) last = version["source"].string();
  });
  Record result{{"documents", documents.list()}};
  std::string next;
  for (const unsigned char byte : last) next += fmt::format("{:02x}", byte);
  return documents.is_cut() ? result.add("nextCursor", next) : result;
}

Record outline_document(const Library& library, const Record& arguments) {
  constexpr std::int64_t most_headings = 300;
  Document document = document_in(library, arguments);
  Record result = heading_of(document);
  Items headings(most_headings);
  try {
    for (const Record& heading :
         document.observe({"heading"}, {.fields = {"level", "text", "range", "page", "place"}})) {
      if (heading["range"].is_null()) continue;
      const std::int64_t start = heading["range"]["start"].integer();
      if (start < arguments["start"].integer() ||
          heading["level"].integer() > arguments["deepestLevel"].integer())
        continue;
      Record shown = picked(heading, {"level", "page", "place"});
      if (headings.add(
              shown.add("text", shortened(heading["text"].string(), 300)).add("start", start)))
        continue;
      result.add("nextStart", start);
      break;
    }
  } catch (const Error& error) {
    if (error.code() != "unsupported-selector") throw;
  }
  return result.add("headings", headings.list());
}

Record read_document(const Library& library, const Record& arguments) {
  Document document = document_in(library, arguments);
  Record result = heading_of(document);
  const std::int64_t length = result["length"].integer();
  const std::int64_t start = arguments["start"].integer();
  if (start > length)
    throw bad_argument(
        fmt::format("`start` is past the end: the document has {} characters", length));

  // Links and wide tables can make Markdown much longer than its text.
  const std::size_t most_bytes = 8 * arguments["maxChars"].integer() + 1000;
  std::int64_t end = std::min(length, start + arguments["maxChars"].integer());
  std::string text;
  for (;; end = start + (end - start) / 2) {
    if (end < length) end = end_of_words(document.text(), start, end);
    const Range range{static_cast<std::uint64_t>(start), static_cast<std::uint64_t>(end)};
    text = markdown(document, {.main = arguments["mainOnly"] == Value(true), .range = range});
    if (text.size() <= most_bytes || end - start <= 1) break;
  }
  result.add("range", Record{{"start", start}, {"end", end}})
      .add("markdown", shortened(std::move(text), most_bytes));
  return end < length ? result.add("nextStart", end) : result;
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
  return {{"found", !citations.list().empty()},
          {"citations", citations.list()},
          {"truncated", citations.is_cut()}};
}

Record audit_answer(const Library& library, const Record& arguments) {
  constexpr std::size_t most_quotes = 100;
  Audit audit(arguments["answer"].string(), {.lines = arguments["lines"] == Value(true)});
  if (audit.verdicts().size() > most_quotes) {
    throw bad_argument(
        fmt::format("the answer has more than {} quotes; audit it in parts", most_quotes));
  }
  Problems problems;
  if (arguments["documents"].list().empty())
    audit.look_in(library.engine, library.store, problems.taker());
  for (const Value& name : arguments["documents"].list()) {
    Document document = library.store.open(library.engine, name.string());
    audit.look_in(document);
  }
  // Those that need mending come first, so that a cut never hides one.
  std::vector<Record> all = audit.verdicts();
  const auto quoted = std::ranges::stable_partition(
      all, [](const Record& one) { return one["verdict"] != Value("quoted"); });
  Items verdicts(most_quotes);
  for (const Record& verdict : all) {
    Record shown = picked(verdict, {"verdict", "quote", "line", "sentence", "differences"});
    if (const Value* citations = verdict.find("citations"))
      shown.add("citation", with_citation_link(citations->list().front().record()));
    if (const Value* nearest = verdict.find("nearest"))
      shown.add("nearest", with_citation_link(nearest->record()));
    verdicts.add(shown);
  }
  return problems.added_to({{"allQuoted", !all.empty() && quoted.size() == all.size()},
                            {"quoteCount", all.size()},
                            {"verdicts", verdicts.list()},
                            {"truncated", verdicts.is_cut()}});
}

}  // namespace verbatim::mcp
