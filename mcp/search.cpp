// The tool `search`. A model pays for every word of the reply, so nothing in it is said twice.
#include <algorithm>
#include <set>

#include "mcp/answers.hpp"
#include "mcp/passage.hpp"
#include "mcp/results.hpp"
#include "mcp/warnings.hpp"

namespace verbatim::mcp {
namespace {

// "sha256:" and twelve digits, which every tool takes for the whole id.
constexpr std::size_t short_id_length = 19;

// Every hit has its short form. The best is whole, and so is each next one that there is room for.
std::vector<ShownPassage> passages_within(std::uint64_t max_chars,
                                          const std::vector<Record>& hits) {
  std::vector<ShownPassage> passages(hits.begin(), hits.end());
  std::uint64_t total = 0;
  for (const ShownPassage& passage : passages) total += passage.length();
  for (ShownPassage& passage : passages) {
    const std::uint64_t more = passage.whole_length() - passage.length();
    if (&passage != &passages.front() && total + more > max_chars) continue;
    passage.show_whole();
    total += more;
  }
  return passages;
}

// A title is often the first heading again.
bool adds_to_headings(const Record& hit) {
  const List& headings = hit["headings"].list();
  if (hit["title"].is_null()) return false;
  return headings.empty() || hit["title"] != headings.front();
}

class HitWriter {
 public:
  explicit HitWriter(const Library& library) : library_(library) {}

  Record write(const Record& hit, const ShownPassage& passage) {
    const std::string& id = hit["documentId"].string();
    const bool is_first = documents_.insert(id).second;
    Record shown{{"source", hit["source"]}, {"documentId", id.substr(0, short_id_length)}};
    if (is_first && adds_to_headings(hit)) shown.add("title", hit["title"]);
    if (is_first) copy_fields(hit, {"date"}, shown);
    copy_fields(hit, {"headings"}, shown);
    copy_location(hit, shown);
    if (const Value* warnings = hit.find("warnings")) {
      add_warnings(shown, warnings->list(), library_, is_first ? Detail::messages : Detail::codes);
    }
    add_text(shown, hit, passage);
    Record linked = with_link(shown, hit["format"].string());
    const Value* url = linked.find("url");
    return url != nullptr && links_.insert(url->string()).second ? linked : shown;
  }

 private:
  static void add_text(Record& shown, const Record& hit, const ShownPassage& passage) {
    std::string text = passage.text();
    const Value* header = hit.find("tableHeader");
    const bool has_rows = text.find('\t') != std::string::npos;
    if (header != nullptr && has_rows && text.find(header->string()) == std::string::npos) {
      shown.add("tableHeader", *header);
    }
    shown.add("range", passage.range()).add("text", std::move(text));
  }

  const Library& library_;
  std::set<std::string> documents_;
  std::set<std::string> links_;
};

// The first few, so that "nothing was found" is not taken for "no document says it".
List unreadable_among(const Selection& selection, const Library& library) {
  constexpr std::uint64_t most_named = 5;
  List names;
  library.store.list(
      {.current = true,
       .selection = selection,
       .most = most_named,
       .engine = &library.engine,
       .unreadable = true},
      [&](const Record& version) { names.emplace_back(shortened(version["source"].string())); });
  return names;
}

}  // namespace

Record search_passages(const Library& library, const Record& arguments) {
  const SearchOptions options{.top = static_cast<std::uint64_t>(arguments["top"].integer()),
                              .any = arguments["allWords"] == Value(false),
                              .main = arguments["mainOnly"] == Value(true),
                              .selection = selection_in(arguments),
                              .after = arguments["after"].string(),
                              .before = arguments["before"].string(),
                              .author = arguments["author"].string()};
  Problems problems(library);
  const std::vector<Record> found =
      library.store.search(library.engine, arguments["query"].string(), options, problems.taker());
  const std::vector<ShownPassage> passages =
      passages_within(arguments["maxChars"].integer(), found);
  HitWriter writer(library);
  Items hits(std::ssize(found));
  for (std::size_t rank = 0; rank < found.size(); ++rank)
    hits.add(writer.write(found[rank], passages[rank]));

  Record result{{"hits", hits.list()}};
  if (found.empty()) {
    List unreadable = unreadable_among(options.selection, library);
    if (!unreadable.empty()) result.add("unreadable", std::move(unreadable));
  }
  return problems.added_to(std::move(result));
}

}  // namespace verbatim::mcp
