"""search --any, --main and the filters."""

import pytest

pytestmark = pytest.mark.needs("html")


def ingest(verbatim, **bodies):
    for name, body in bodies.items():
        verbatim.write(f"d/{name}.html", body if body.startswith("<html") else f"<html><p>{body}")
    verbatim("ingest", "d")


def found(verbatim, question, *options):
    hits = verbatim("search", "--any", "--json", *options, "--", question, code=None).records
    return [hit["source"].rpartition("/")[2].removesuffix(".html") for hit in hits]


@pytest.mark.parametrize(
    ("language", "text", "question", "marked"),
    [
        ("en", "Boats are moored here.", "How do I moor?", "moored"),
        ("en", "We keep using it.", "use", "using"),
        ("en", "Boats were lying idle.", "lie", "lying"),
        ("en", "Ropes are tied here.", "tying", "tied"),
        ("en", "Under clear skies.", "sky", "skies"),
        ("en", "Send two résumés.", "résumé", "résumés"),
        ("tr", "İŞÇİLERİ bekliyoruz.", "işçiler", "İŞÇİLERİ"),
        ("tr", "Limanın ışığı ve kayıkları.", "KAYIKLARIMIZ", "kayıkları"),
        ("ga", "Cuan na hÉireann.", "Éireann", "hÉireann"),
        ("de", "Die Häuser am Hafen.", "Wo steht das Haus?", "Häuser"),
        ("", "Die Häuser sind nicht mit dem Boot zu erreichen.", "Haus", "Häuser"),
        ("es-MX", "Más información aquí.", "informaciones", "información"),
        ("ru", "Это новый причал.", "новая", "новый"),
        ("ar", "قرأت الكتاب", "كتاب", "الكتاب"),
        ("zh", "港口的潮汐很大。", "什么是潮汐", "潮汐"),
        ("ja", "東京で船に乗ります。", "東京はどこ", "東京"),
        ("th", "เรือจอดที่ท่าเรือทุกวัน", "จอดอย่างไร", "จอด"),
        ("en", "The har\u200bbour is shut.", "harbours", "har\u200bbour"),
    ],
)
def test_a_question_finds_other_forms_of_its_words(verbatim, language, text, question, marked):
    ingest(verbatim, right=f'<html lang="{language}"><p>{text}', other="Diesel")
    (hit,) = verbatim("search", "--any", question, "--json").records
    assert [hit["snippet"][at["start"] : at["end"]] for at in hit["highlights"]] == [marked]


def test_a_stem_is_that_of_the_documents_own_language(verbatim):
    ingest(verbatim, english="<html lang=en>corner", german="<html lang=de>Corner")
    assert found(verbatim, "corn") == ["german"]


def test_words_that_are_everywhere_or_only_ask_count_for_little(verbatim):
    common = {f"page{number}": "harbour office" for number in range(9)}
    ingest(verbatim, faq="How do I? How do I? harbour", rare="The dredger is out.", **common)
    assert found(verbatim, "How do I call the harbour dredger?")[0] == "rare"


@pytest.mark.parametrize(
    ("better", "worse"),
    [
        ("sand mud spring tide rock weed", "spring sand mud rock weed tide"),
        ("<html><title>Spring tide</title>spring sand tide", "spring sand tide"),
        ("<html><h1>Spring</h1><h2>Sand</h2>spring tide", "<html><p>Spring<p>Sand<p>spring tide"),
    ],
    ids=["nearness", "title", "heading"],
)
def test_what_ranks_a_passage_higher(verbatim, better, worse):
    ingest(verbatim, a=worse, b=better)
    assert found(verbatim, "spring tide") == ["b", "a"]


def test_a_title_alone_answers_a_question_but_not_a_search_for_all_words(verbatim):
    ingest(verbatim, a="<html><title>Dues</title>Pay by May.")
    assert found(verbatim, "dues") == ["a"]
    assert "--any" in verbatim("search", "dues", code=1).stderr


def test_rank_alone_decides_how_many_hits_a_document_gets(verbatim):
    ingest(verbatim, long="<h2>Part</h2>kelp kelp kelp" * 4, a="kelp and sand")
    assert found(verbatim, "kelp", "--top", "5") == ["long"] * 4 + ["a"]


@pytest.mark.parametrize(
    ("question", "asking", "answering"),
    [
        ("Has anyone seen kelp?", "anyone", "kelp"),
        ("谁修船", "谁", "船"),
        ("ใครซ่อมเรือ", "ใคร", "เรือ"),
    ],
)
def test_a_word_that_asks_counts_for_little_though_it_is_rare(
    verbatim, question, asking, answering
):
    ingest(verbatim, a=asking, b=answering, c=answering + " 1")
    assert found(verbatim, question) == ["b", "c", "a"]


def test_a_word_that_a_question_repeats_counts_for_more(verbatim):
    ingest(verbatim, a="sand", b="kelp")
    assert found(verbatim, "kelp on sand, or kelp alone") == ["b", "a"]


def test_a_part_of_a_thai_word_helps_to_rank(verbatim):
    ingest(verbatim, a="เรือ ทะเลสาบ", b="เรือ ประมาณ")
    assert found(verbatim, "เรือประมง") == ["b", "a"]


def test_words_across_a_cut_count_only_within_their_section(verbatim):
    first = "<html><p>kelp" + " mud" * 300
    ingest(
        verbatim,
        a=f"{first}<h2>Next</h2><p>dredger" + " silt" * 200,
        b=f"{first}<p>dredger" + " silt" * 200,
    )
    assert found(verbatim, "kelp dredger") == ["b", "b", "a", "a"]


@pytest.mark.parametrize("options", [[], ["--any"]])
def test_main_leaves_out_navigation_and_a_hit_names_its_chunk(verbatim, options):
    menu = "<nav><a href=a>Home</a> <a href=b>Tariffs</a> <a href=c>Contact</a></nav>"
    article = "<p>The tide rises twice a day, and boats must wait for it at the bar.</p>" * 40
    ingest(verbatim, a=f"<html>{menu}<main><article>{article}<p>Kelp grows.</article></main>")
    verbatim("search", *options, "tariffs")
    verbatim("search", *options, "tariffs", "--main", code=1)
    for main in ([], ["--main"]):
        hit = verbatim("search", *options, *main, "kelp", "--json").record
        assert hit["id"] == verbatim("chunk", "--stored", *main).records[-1]["id"]


def test_a_question_works_on_a_store_that_may_not_be_written(verbatim):
    verbatim("ingest", verbatim.write("a.html", "<html>Boats are moored."), "--no-index")
    (verbatim.folder / "verbatim.db").chmod(0o444)
    assert "**moored**" in verbatim.heeding_permissions("search", "--any", "moor").text
