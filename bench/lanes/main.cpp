// verbatim-bench JOB FOLDER ROUNDS    the seconds of each lane in each round, as JSON
// verbatim-bench text-seconds FOLDER  the seconds of one pass of Document::text() over HTML files
#include <fmt/format.h>

#include <algorithm>
#include <cctype>
#include <ctime>
#include <iterator>
#include <map>
#include <verbatim/batch.hpp>

#include "lane.hpp"

namespace verbatim::bench {
namespace {

struct Job {
  std::string_view extension;
  std::vector<std::pair<std::string, Lane>> lanes;  // The others are checked against the first.
};

const std::map<std::string, Job>& jobs() {
  static const std::map<std::string, Job> all{
      {"html-text",
       {".html", {{"verbatim", &verbatim_text_with_map}, {"libxml2", &peer<libxml2_text>}}}},
      {"html-markdown",
       {".html", {{"verbatim", &verbatim_markdown}, {"libxml2", &peer<libxml2_text>}}}},
      {"html-tree", {".html", {{"verbatim", &verbatim_html_tree}, {"gumbo", &peer<gumbo_tree>}}}},
      {"markdown-text",
       {".md",
        {{"verbatim", &verbatim_text_with_map},
         {"md4c", &peer<md4c_text>},
         {"cmark-gfm", &peer<cmark_gfm_text>}}}},
      {"xml-text",
       {".xml",
        {{"verbatim", &verbatim_xml_text_with_map},
         {"detected", &verbatim_text_with_map},
         {"expat", &peer<expat_text>}}}},
  };
  return all;
}

std::vector<Source> read_corpus(const std::string& folder, std::string_view extension) {
  std::vector<Source> corpus;
  for (Walk walk({folder}); const auto input = walk.next();) {
    if (input->name.ends_with(extension)) corpus.push_back(input->read());
  }
  if (corpus.empty()) throw std::runtime_error(fmt::format("{} has no {} file", folder, extension));
  return corpus;
}

// The processor time of this thread, which other work on the machine disturbs least.
double now() {
  timespec time{};
  clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
  return static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_nsec) * 1e-9;
}

double seconds_for(Lane lane, const std::vector<Source>& corpus) {
  Answer answer;
  const double start = now();
  for (const Source& source : corpus) {
    answer.text.clear();
    answer.element_starts.clear();
    lane(source, answer);
  }
  return now() - start;
}

// An answer as a sorted bag: where elements start, and each stretch of eight ASCII letters or
// digits in the text, which leaves out the white space that the lanes treat differently.
std::vector<std::uint64_t> features_of(Lane lane, const Source& source) {
  Answer answer;
  lane(source, answer);
  std::vector<std::uint64_t> features = std::move(answer.element_starts);
  std::uint64_t window = 0;
  for (const unsigned char c : answer.text) {
    if (std::isalnum(c) != 0) features.push_back(window = window << 8U | c);
  }
  std::sort(features.begin(), features.end());
  return features;
}

// The share of all features that both lanes have.
double agreement(Lane a, Lane b, const std::vector<Source>& corpus) {
  std::size_t in_both = 0;
  std::size_t in_either = 0;
  for (const Source& source : corpus) {
    const std::vector<std::uint64_t> ours = features_of(a, source);
    const std::vector<std::uint64_t> theirs = features_of(b, source);
    std::vector<std::uint64_t> shared;
    std::set_intersection(ours.begin(), ours.end(), theirs.begin(), theirs.end(),
                          std::back_inserter(shared));
    in_both += shared.size();
    in_either += ours.size() + theirs.size() - shared.size();
  }
  return static_cast<double>(in_both) / static_cast<double>(std::max<std::size_t>(in_either, 1));
}

Record measure(const Job& job, const std::string& folder, std::size_t rounds) {
  const std::vector<Source> corpus = read_corpus(folder, job.extension);
  std::uint64_t bytes = 0;
  for (const Source& source : corpus) bytes += source.size();

  Record agreements;
  for (const auto& [name, lane] : job.lanes) {
    if (lane != job.lanes[0].second)
      agreements.add(name, agreement(job.lanes[0].second, lane, corpus));
  }
  std::vector<List> times(job.lanes.size());
  for (std::size_t round = 0; round < rounds; ++round) {
    for (std::size_t turn = 0; turn < times.size(); ++turn) {
      const std::size_t lane = (round + turn) % times.size();
      times[lane].emplace_back(seconds_for(job.lanes[lane].second, corpus));
    }
  }
  Record seconds;
  for (std::size_t lane = 0; lane < times.size(); ++lane)
    seconds.add(job.lanes[lane].first, times[lane]);
  return {
      {"files", corpus.size()}, {"bytes", bytes}, {"agreement", agreements}, {"seconds", seconds}};
}

std::string run(const std::vector<std::string>& words) {
  if (words.size() == 2 && words[0] == "text-seconds") {
    const std::vector<Source> corpus = read_corpus(words[1], ".html");
    seconds_for(&verbatim_text, corpus);  // Warms up.
    return to_json(Value(seconds_for(&verbatim_text, corpus)));
  }
  if (words.size() != 3 || !jobs().contains(words[0])) {
    throw std::runtime_error("usage: verbatim-bench JOB FOLDER ROUNDS");
  }
  return to_json(measure(jobs().at(words[0]), words[1], std::stoul(words[2])));
}

}  // namespace
}  // namespace verbatim::bench

int main(int argc, char** argv) try {
  std::puts(verbatim::bench::run({argv + 1, argv + argc}).c_str());
} catch (const std::exception& error) {
  std::fprintf(stderr, "verbatim-bench: %s\n", error.what());
  return 1;
}
