// program ADAPTER: uses every public class, function and struct of release 1.0.0, in an empty
// folder. ADAPTER is the library that adapter.cpp becomes. It needs no plugin that has a gate.
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cstdio>
#include <verbatim/batch.hpp>
#include <verbatim/check.hpp>
#include <verbatim/chunk.hpp>
#include <verbatim/cite.hpp>
#include <verbatim/document.hpp>
#include <verbatim/engine.hpp>
#include <verbatim/error.hpp>
#include <verbatim/offsets.hpp>
#include <verbatim/output_file.hpp>
#include <verbatim/record.hpp>
#include <verbatim/source.hpp>
#include <verbatim/store.hpp>
#include <verbatim/view.hpp>

namespace {

using namespace verbatim;
using namespace std::chrono_literals;

int failures = 0;

void expect(bool holds, int line, const char* claim) {
  if (holds) return;
  ++failures;
  std::fprintf(stderr, "program.cpp:%d: not true: %s\n", line, claim);
}

std::string code_thrown_by(const std::function<void()>& call) {
  try {
    call();
    return "nothing";
  } catch (const Error& error) {
    return error.code();
  }
}

#define EXPECT(...) expect(__VA_ARGS__, __LINE__, #__VA_ARGS__)
#define EXPECT_ERROR(code, ...) EXPECT(code_thrown_by([&] { (void)(__VA_ARGS__); }) == (code))

const std::string notice = "<n><p>Café shut.</p> <p>Kelp &amp; salt.</p></n>";
const std::string cards = "%cards\n= Knots\nA bowline & a hitch.\n! check\n";
const std::string abc_hash = "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad";

void write_file(const std::string& path, std::string_view bytes) {
  OutputFile file(path);
  file.write(bytes);
  EXPECT(access(path.c_str(), F_OK) != 0);
  file.commit();
}

void records() {
  Record record{{"a", 1}, Field{.name = "b", .value = List{true, nullptr, 0.5, "c"}}};
  record.add("span", Span{1, 2}).add("range", Range{.start = 3, .end = 4}).add("e", Record());
  const std::string json =
      R"({"a":1,"b":[true,null,0.5,"c"],"span":{"start":1,"end":2},"range":{"start":3,"end":4},)"
      R"("e":{}})";
  EXPECT(to_json(record) == json);
  EXPECT(record.fields().size() == 5 && record.fields()[0].name == "a");
  EXPECT(record["a"].integer() == 1 && record.find("z") == nullptr);
  EXPECT(record["b"].list()[1].is_null() && record["b"].list()[3].string() == "c");
  EXPECT(record["span"].span() == Span{.start = 1, .end = 2});
  EXPECT(record["range"].range() == Range{3, 4} && record["range"]["end"] == Value(4));
  EXPECT(record["e"].record() == Record());
  EXPECT(std::get<double>(Value(0.5).variant()) == 0.5);
  EXPECT(std::holds_alternative<bool>(Value::Variant(Value(true).variant())));
  EXPECT(Value(std::string_view("s")) == Value(std::string("s")));
  EXPECT(Value(std::optional<int>()).is_null() && Value(std::optional(2)) == Value(2));
  EXPECT(to_json(parse_json(R"({"b": 1, "a": []})")) == R"({"a":[],"b":1})");

  const RecordOptions positional{{"span.end"}, OffsetUnit::utf16};
  const RecordOptions designated{.fields = {"a"}, .offset_unit = OffsetUnit::byte};
  EXPECT(positional.wants("span") && !positional.wants("a"));
  EXPECT(to_json(designated.select(record)) == R"({"a":1})");
  EXPECT(name_of(positional.offset_unit) == "utf16");
  EXPECT(offset_unit_named("codepoint") == OffsetUnit::codepoint);
}

void errors() {
  const Error error(ErrorKind::decline, "opaque", "why", {{"reason", "empty"}});
  const std::runtime_error& base = error;
  EXPECT(error.kind() == ErrorKind::decline && error.code() == "opaque");
  EXPECT(std::string(base.what()) == "why" && error.details()["reason"] == Value("empty"));
  EXPECT(to_json(error.record()) == R"({"code":"opaque","message":"why","reason":"empty"})");
  EXPECT(error.record_for("a")["decline"] == Value(error.record()));
  int exit_code = 2;
  for (const ErrorKind kind : {ErrorKind::usage, ErrorKind::decline, ErrorKind::io,
                               ErrorKind::integrity, ErrorKind::plugin}) {
    EXPECT(static_cast<int>(Error(kind, "code", "message").kind()) == exit_code++);
  }
}

void sources() {
  Limits limits{1, 2, 3, 4, 5};
  EXPECT(limits.document_bytes == 1 && limits.depth == 2 && limits.nodes == 3);
  EXPECT(limits.attributes == 4 && limits.string_bytes == 5);
  limits = {.document_bytes = 9, .depth = 9, .nodes = 9, .attributes = 9, .string_bytes = 9};
  limits.set("string-bytes", 7);
  EXPECT(limits.string_bytes == 7);
  EXPECT_ERROR("usage", limits.set("no-such-limit", 1));

  const Source source = Source::from_bytes("abc", "first");
  EXPECT(source.name() == "first" && source.renamed("second").name() == "second");
  EXPECT(source.size() == 3 && source.is_whole() && source.bytes() == "abc");
  EXPECT(source.content_hash() == abc_hash && source.id() == "sha256:" + abc_hash);
  std::string streamed;
  source.stream([&](std::string_view piece) { streamed += piece; });
  EXPECT(streamed == "abc");

  const auto owner = std::make_shared<std::string>("abc");
  EXPECT(Source::from_shared(*owner, owner, "shared").bytes().data() == owner->data());
  write_file("abc", "abc");
  EXPECT(Source::from_file("abc").id() == source.id());
  EXPECT(Source::from_file("abc", limits).name() == "abc");
  const int descriptor = open("abc", O_RDONLY);
  EXPECT(Source::from_descriptor(descriptor, "open", limits).bytes() == "abc");
  EXPECT(close(descriptor) == 0);
}

void batches() {
  EXPECT(mkdir("folder", 0700) == 0);
  write_file("folder/notice.xml", notice);
  write_file("folder/.hidden", "abc");
  Walk first({"folder"}, {.hidden = false, .store = "a.db"});
  Walk walk = std::move(first);
  const std::optional<Input> input = walk.next();
  EXPECT(input->kind == Input::Kind::file && input->name == "folder/notice.xml");
  EXPECT(input->in_folder && !input->error && input->read().bytes() == notice);
  EXPECT(!walk.next() && walk.left_out().at("hidden") == 1);
  walk = Walk({"folder"}, WalkOptions{true, ""});
  EXPECT(walk.next()->name == "folder/.hidden");
  EXPECT(Walk({"-"}).next()->kind == Input::Kind::standard_input);
  EXPECT(Walk({"sha256:" + abc_hash}).next()->kind == Input::Kind::stored);
  EXPECT(Input{Input::Kind::file, "abc", false, std::nullopt}.read(Limits()).size() == 3);
  EXPECT(Input{.kind = Input::Kind::file, .name = "a", .in_folder = true, .error = {}}.in_folder);

  std::string order;
  char next = 'a';
  run_in_order(3, [&]() -> Task {
    if (next == 'f') return {};
    return [&order, letter = next++](const WaitForTurn& wait_for_turn) -> Finish {
      if (letter == 'c') wait_for_turn();
      return [&order, letter] { order += letter; };
    };
  });
  EXPECT(order == "abcde");
}

void descriptions() {
  const DetectorInfo detector{"a/b", 5, true};
  const SelectorInfo selector{"name", "help", SelectorInfo::Argument::optional, "N"};
  const PluginInfo plugin{"a", "b", "c", "d", "e", "f", {detector}, {selector}};
  EXPECT(plugin.id + plugin.version + plugin.path + plugin.text_profile + plugin.media_type +
             plugin.representation_type ==
         "abcdef");
  const PluginInfo designated{.id = "a",
                              .version = "b",
                              .path = "c",
                              .text_profile = "d",
                              .media_type = "e",
                              .representation_type = "f",
                              .detectors = {{.name = "a/b", .priority = 5, .accepts_binary = true}},
                              .selectors = {{.name = "name",
                                             .help = "help",
                                             .argument = SelectorInfo::Argument::none,
                                             .argument_name = "N"}}};
  EXPECT(plugin.detectors[0].priority == designated.detectors[0].priority);
  EXPECT(plugin.selectors[0].argument_name == designated.selectors[0].argument_name);
  EXPECT(PluginProblem{"a", "b"}.cause == PluginProblem{.path = "a", .cause = "b"}.cause);

  const Detection found{"a", "b", "c", "d", "e", "f"};
  EXPECT(found.format + found.media_type + found.detector + found.encoding + found.reason +
             found.message ==
         "abcdef");
  EXPECT(!Detection{.format = "a",
                    .media_type = "b",
                    .detector = "c",
                    .encoding = "d",
                    .reason = "",
                    .message = ""}
              .is_opaque());
  EXPECT(Warning{"a", "b", {1, 2}} == Warning{.code = "a", .message = "b", .span = {1, 2}});
}

void engines(const std::string& plugin_folder) {
  EXPECT(!version().empty());
  const Engine engine(EngineOptions{{{"cards"}}, {plugin_folder}, Isolation{30s, 8ULL << 30U}});
  EXPECT(engine.plugins().size() == 2 && engine.problems().empty());
  EXPECT(engine.plugins()[0].text_profile == "cards/1" && engine.plugins()[1].id == "raw");
  EXPECT(engine.selectors().back().name == "cards-word");
  EXPECT(engine.selectors().back().argument == SelectorInfo::Argument::required);
  engine.check({"cards", "auto", "text/plain", Limits()});
  EXPECT_ERROR("usage", engine.check({.encoding = "no-such-encoding"}));

  Document document = engine.open(Source::from_bytes(cards));
  EXPECT(document.text() == "Knots\n\nA bowline and a hitch.");
  EXPECT(document.warnings() == std::vector<Warning>{{"remark", "it is not text", {36, 43}}});

  const Engine local({.plugins = {}, .plugin_dirs = {plugin_folder}, .isolation = std::nullopt});
  Document limited = local.open(
      Source::from_bytes(cards),
      {.format = "cards", .encoding = "auto", .media_type = "text/plain", .limits = {.nodes = 1}});
  EXPECT(limited.decline()->details()["limit"] == Value("nodes"));
  EXPECT_ERROR("limit-exceeded", limited.text());
}

void documents(const Engine& engine) {
  Document opaque = engine.open(Source::from_bytes(""));
  EXPECT(opaque.detection().is_opaque() && opaque.detection().reason == "empty");
  Document document = std::move(opaque);
  document = engine.open(Source::from_bytes(notice, "notice.xml"));
  EXPECT(document.source().name() == "notice.xml" && document.detection().format == "xml");
  EXPECT(document.detection_record()["detector"] == Value("xml/well-formed"));
  EXPECT(!document.detection_record(true)["detectors"].list().empty());
  EXPECT(document.text() == "Café shut.\nKelp & salt." && !document.decline());
  EXPECT(document.span_of({11, 15}) == Span{25, 29});
  EXPECT(document.span_of({12, 16}, OffsetUnit::byte) == Span{25, 29});
  EXPECT(document.range_of({25, 29}) == Range{11, 15} && !document.range_of({0, 3}));
  EXPECT(document.range_of({25, 29}, OffsetUnit::byte) == Range{12, 16});
  EXPECT(document.describe()["document"]["id"] == Value(document.source().id()));
  EXPECT(!document.describe({}, true)["representation"]["sourceMap"].list().empty());

  EXPECT(document.observe(Query{"find", "K.LP", true, true})[0]["text"] == Value("Kelp"));
  std::vector<Record> items;
  document.observe(
      {.selector = "xml-element", .argument = "p", .ignore_case = false, .regex = false},
      {{"span"}}, [&](Record item) { items.push_back(std::move(item)); });
  EXPECT(items.size() == 2 && items[0]["span"].span() == Span{3, 21});

  EXPECT(chunk(document).size() == 1);
  EXPECT(chunk(document, ChunkOptions{12, 0, {{"text"}}})[1]["text"] == Value("Kelp & salt."));
  chunk(document, {.max_chars = 12, .overlap = 0, .records = {}},
        [&](Record piece) { items.push_back(std::move(piece)); });
  EXPECT(items.size() == 4 && items[3]["range"].range() == Range{11, 23});
  EXPECT_ERROR("usage", ChunkOptions{5, 5}.check());

  EXPECT(view(document).find("Kelp") != std::string::npos);
  EXPECT(view(document, {{0, 5}}, OffsetUnit::byte) != view(document));
}

void citations(const Engine& engine) {
  const Source source = Source::from_bytes(notice, "notice.xml");
  Document document = engine.open(source);
  const Record citation = cite(document, "Kelp & salt").at(0);
  EXPECT(citation["pieces"].list().back().span().end == 40 && citation["match"] == Value("exact"));
  EXPECT(cite(document, "Kelp & silt").empty());
  EXPECT(cite(document, "Kelp & silt", CiteOptions{1, {}}).size() == 1);
  EXPECT((*cite(document, Range{11, 22}))["pieces"] == citation["pieces"]);
  EXPECT((*cite(document, Span{25, 40}, {{"pieces"}}))["pieces"] == citation["pieces"]);
  std::vector<std::size_t> found;
  cite_each(document, {"absent", "shut"}, {.max_errors = 0, .records = {}},
            [&](std::size_t index, const Record& /*citation*/) { found.push_back(index); });
  EXPECT(found == std::vector<std::size_t>{1});

  Resolver first(document);
  Resolver resolver = std::move(first);
  EXPECT(resolver.resolve(citation)["status"] == Value("verified"));
  EXPECT_ERROR("bad-citation", resolver.resolve({}));
  resolver = Resolver(engine, source);
  const ResolveOptions options{0, {"status"}, OffsetUnit::byte};
  EXPECT(resolver.resolve(citation, options)["status"] == Value("verified"));
  resolver = Resolver(engine, Source::from_bytes("<n>Nothing of the kind.</n>"), {"xml"});
  EXPECT(resolver.resolve(citation, {.max_errors = 1, .fields = {}, .offset_unit = {}})["status"] ==
         Value("lost"));
}

void no_problem(const std::string& /*source*/, const Error& error) {
  expect(false, __LINE__, error.what());
}

void fill_store(const Engine& engine) {
  EXPECT_ERROR("no-store", Store("a.db"));
  const Store store("a.db", StoreOptions{true, [] { return false; }});
  std::vector<Outcome> outcomes;
  const TakeOutcome take = [&](Outcome outcome) { outcomes.push_back(std::move(outcome)); };
  Walk walk({"folder", "missing"});
  store.ingest(engine, walk, IngestOptions{{}, "", true, false, RecordOptions(), 2}, take);
  const Outcome& added = outcomes.at(0);
  EXPECT(added.status == Outcome::Status::added && added.source == "folder/notice.xml");
  EXPECT(added.size == notice.size() && added.format == "xml" && !added.problem);
  EXPECT(added.warnings.empty() && added.descriptor["document"]["id"] == Value(added.id));
  EXPECT(outcomes.at(1).status == Outcome::Status::failed);
  EXPECT(outcomes.at(1).problem->kind() == ErrorKind::io);

  const Source abc = Source::from_bytes("abc", "abc");
  EXPECT(store.ingest(engine, abc).problem->code() == "opaque");
  const IngestOptions again{
      .read = {}, .name = "b", .index = false, .unpack = false, .describe = {}, .jobs = 1};
  EXPECT(store.ingest(engine, abc, again).status == Outcome::Status::already_stored);

  const Outcome positional{Outcome::Status::repaired, "a", "b", 3, "c", std::nullopt, {}, {}};
  const Outcome designated{.status = Outcome::Status::repaired,
                           .source = "a",
                           .id = "b",
                           .size = 3,
                           .format = "c",
                           .problem = {},
                           .warnings = {},
                           .descriptor = {}};
  EXPECT(positional.id == designated.id && positional.format == designated.format);
}

void use_store(const Engine& engine) {
  const TakeProblem problem = no_problem;
  const Store store("b.db", {.create = true, .interrupted = {}});
  std::size_t count = 0;
  store.merge(Store("a.db"), [&](const Outcome& /*outcome*/) { ++count; });
  store.merge(
      Store("a.db"), [&](const Outcome& /*outcome*/) { ++count; }, 1);
  EXPECT(count == 4 && store.verify(problem) == 2 && store.verify(problem, 1) == 2);

  Document document = store.open(engine, "folder/notice.xml");
  EXPECT(store.open(engine, "abc", {.format = "xml"}).detection().format == "xml");
  EXPECT_ERROR("not-stored", store.open(engine, "missing"));
  const Record citation = cite(document, "shut").at(0);
  EXPECT(Resolver(engine, store).resolve(citation)["status"] == Value("verified"));
  EXPECT(Resolver(engine, store, {"xml"}).resolve(citation)["status"] == Value("verified"));

  const SearchOptions positional{1, true, true, {{"span"}}, Limits(), 1};
  EXPECT(store.search(engine, "kelp", positional, problem).at(0)["span"].span() == Span{25, 29});
  const SearchOptions designated{
      .top = 5, .all_versions = false, .reindex = false, .records = {}, .limits = {}, .jobs = 0};
  EXPECT(store.search(engine, "otter", designated, problem).empty());

  std::string bytes;
  store.materialize("sha256:ba7816bf", [&](std::string_view piece) { bytes += piece; });
  store.materialize("b", "copy");
  EXPECT(bytes == "abc" && Source::from_file("copy").bytes() == "abc");
  std::vector<Record> records;
  const auto keep = [&](Record record) { records.push_back(std::move(record)); };
  store.materialize_all("restored", RestoreOptions{false, 1}, keep, problem);
  store.materialize_all("restored", {.overwrite = true, .jobs = 2}, keep, problem);
  EXPECT(records.size() == 6 && Source::from_file("restored/notice.xml").bytes() == notice);

  EXPECT(store.remove("sha256:" + abc_hash).size() == 2);
  records.clear();
  store.list(keep);
  EXPECT(records.size() == 1 && records[0]["latest"] == Value(true));
}

void checks(const std::string& library) {
  std::vector<CheckResult> results;
  const Isolation isolation{.timeout = 60s, .memory_bytes = 8ULL << 30U};
  EXPECT(check_plugin(library, {Source::from_bytes(cards, "a.cards")}, isolation,
                      [&](const CheckResult& result) { results.push_back(result); }));
  EXPECT(results.at(0).status == CheckResult::Status::passed && !results[0].check.empty());
  for (const CheckResult& result : results) {
    expect(result.status != CheckResult::Status::failed, __LINE__, result.message.c_str());
  }
  EXPECT(CheckResult{"a", CheckResult::Status::skipped, "b"}.message ==
         CheckResult{.check = "a", .status = CheckResult::Status::skipped, .message = "b"}.message);
}

}  // namespace

int main(int count, char** words) try {
  if (count != 2) return 2;
  const std::string library = words[1];
  const Engine engine;
  records();
  errors();
  sources();
  batches();
  descriptions();
  engines(library.substr(0, library.rfind('/')));
  documents(engine);
  citations(engine);
  fill_store(engine);
  use_store(engine);
  checks(library);
  return failures == 0 ? 0 : 1;
} catch (const std::exception& error) {
  std::fprintf(stderr, "program.cpp: %s\n", error.what());
  return 1;
}
