#include "app/session/files/named_files.hpp"
#include "tests/session/rig.hpp"

namespace nimstep::test {

using namespace playback;
using namespace session;

namespace {

using Positions = std::vector<Position>;

Positions scenes_in(const std::filesystem::path& path) {
    const deck::Deck saved = read_deck_file(path).document.deck;
    Positions all;
    for (const deck::Slide& slide : saved.slides) all.push_back(slide.lesson()->piles().position());
    return all;
}

/// As the window saves it, so that it may be saved over.
std::filesystem::path saved_deck(const ScratchFolder& home, std::string_view more = "") {
    return home.write(
        "talk.toml",
        fmt::format("format = 1\n\n[[scene]]\nlesson = \"nim\"\nposition = [3, 4, 5]\n{}", more));
}

void add_scene(Rig& rig, const char* piles) {
    rig.paste(piles);
    rig.perform({FileAction::add_slide});
}

}  // namespace

TEST_CASE("of two windows on one deck, the second to save is asked, and both keep their scenes") {
    const ScratchFolder home;
    const auto path = saved_deck(home);
    Rig first(home);
    Rig second(home);
    for (Rig* const rig : {&first, &second}) rig->perform({action::OpenDeckFile{path}});
    add_scene(first, "1 1");
    add_scene(second, "2 2 2");
    first.perform({FileAction::save});
    second.wait();
    second.perform({FileAction::save});
    CHECK(scenes_in(path) == Positions{{3, 4, 5}, {1, 1}});

    SUBCASE("under another name") {
        second.reply("Save as…");
        second.perform({action::UseFile{home.path / "mine"}});
        CHECK(scenes_in(path) == Positions{{3, 4, 5}, {1, 1}});
        CHECK(scenes_in(home.path / "mine.toml") == Positions{{3, 4, 5}, {2, 2, 2}});
    }
    SUBCASE("unless the user replaces the file") {
        second.reply("Replace");
        CHECK(scenes_in(path) == Positions{{3, 4, 5}, {2, 2, 2}});
    }
}

TEST_CASE("piles that are typed in a scene are saved in it, with all else that it has") {
    const ScratchFolder home;
    const auto path =
        saved_deck(home, "notes = \"Slowly\"\n\n[scene.step.\"verdict\"]\nsay = \"Mine\"\n");
    Rig rig(home);
    rig.perform({action::OpenDeckFile{path}});
    rig.paste("9 8 7 6");
    CHECK(rig.session.status() == "talk.toml (unsaved)");
    rig.perform({FileAction::save});
    CHECK(rig.session.status() == "talk.toml");
    CHECK(scenes_in(path) == Positions{{9, 8, 7, 6}});
    CHECK(home.read("talk.toml")
              .ends_with("notes = \"Slowly\"\n\n[scene.step.\"verdict\"]\nsay = \"Mine\"\n"));

    rig.perform({command::Undo{}, FileAction::save});
    CHECK(scenes_in(path) == Positions{{3, 4, 5}});
}

TEST_CASE("piles that lack a step which their scene narrates are saved as a new scene") {
    const ScratchFolder home;
    const auto path = saved_deck(home, "\n[scene.step.\"move/take\"]\nsay = \"Mine\"\n");
    Rig rig(home);
    rig.perform({action::OpenDeckFile{path}});
    rig.paste("6 6");
    rig.perform({FileAction::save});
    CHECK(scenes_in(path) == Positions{{3, 4, 5}, {6, 6}});
    CHECK(rig.notice().ends_with("Slide 2 has the piles on the stage."));
}

TEST_CASE(
    "a slide is saved in its mode, the deck in the theme that was chosen, and its match goes on") {
    const ScratchFolder home;
    Rig rig(home);
    rig.perform({action::OpenDeckFile{saved_deck(home)}, Adjust::next_theme,
                 command::SetMode{deck::Mode::play}, command::Play{games::Change{0, 1}},
                 FileAction::save});
    CHECK(home.read("talk.toml").starts_with("format = 1\ntheme = \"light\"\n"));
    CHECK(home.read("talk.toml").ends_with("mode = \"play\"\n"));
    CHECK(rig.state().playing()->match.move(0) == games::Move(games::Change{0, 1}));
}

TEST_CASE("typed piles outlast a reload of their deck") {
    const ScratchFolder home;
    Rig rig(home);
    rig.perform({action::OpenDeckFile{saved_deck(home)}});
    rig.paste("9 8");
    saved_deck(home, "notes = \"Later\"\n");
    rig.wait();
    rig.perform({FileAction::save});
    CHECK(home.read("talk.toml").ends_with("position = [9, 8]\nnotes = \"Later\"\n"));
}

TEST_CASE("leaving a scene says that its changed piles were not kept") {
    const ScratchFolder home;
    Rig rig(home);
    rig.perform(
        {FileAction::add_slide, FileAction::add_slide, command::AddPile{}, command::GoToSlide{0}});
    CHECK(rig.notice().starts_with("Slide 2 is as it was"));
    rig.press({"Enter"});
    CHECK((rig.state().slide_index() == 1 && rig.piles() == Position{3, 4, 5, 1}));
}

TEST_CASE("closing offers to save first, and waits until that has worked") {
    const ScratchFolder home;
    Rig rig(home);
    rig.perform({FileAction::add_slide, FileAction::quit, action::Reply{0}, action::Dismiss{}});
    CHECK((rig.state().deck() && !rig.session.files().has_quit()));

    SUBCASE("saving") {
        rig.perform({FileAction::quit, action::Reply{0}, action::UseFile{home.path / "new"}});
        CHECK(scenes_in(home.path / "new.toml") == Positions{{3, 4, 5}});
    }
    SUBCASE("discarding") {
        rig.perform({FileAction::quit});
        rig.reply("Discard");
    }
    CHECK(rig.session.files().has_quit());
    CHECK_FALSE(Rig(home).shows<modal::Question>());
}

TEST_CASE("a deck whose file is deleted is unsaved") {
    const ScratchFolder home;
    const auto path = saved_deck(home);
    Rig rig(home);
    rig.perform({action::OpenDeckFile{path}});
    std::filesystem::remove(path);
    rig.wait();
    CHECK(rig.session.status() == "talk.toml (unsaved)");
    rig.perform({FileAction::quit});
    rig.reply("Save");
    CHECK(scenes_in(path) == Positions{{3, 4, 5}});
}

TEST_CASE("unsaved work is offered at the next start, but not while its window is open") {
    const ScratchFolder home;
    home.write("voice.wav", "");
    const auto path = saved_deck(home, "\n[scene.step.\"verdict\"]\naudio = \"voice.wav\"\n");
    {
        Rig lost(home);
        lost.perform({action::OpenDeckFile{path}});
        add_scene(lost, "1 1");
        lost.paste("7 7");
        lost.wait(1s);
        CHECK_FALSE(Rig(home).shows<modal::Question>());
    }
    Rig(home).perform({action::Dismiss{}});

    Rig next(home);
    SUBCASE("to recover") {
        next.reply("Recover");
        CHECK(next.session.status() == "talk.toml (unsaved)");
        next.perform({FileAction::save});
        CHECK(scenes_in(path) == Positions{{3, 4, 5}, {7, 7}});
        CHECK(home.read("talk.toml").find("audio = \"voice.wav\"") != std::string::npos);
    }
    SUBCASE("to discard") { next.reply("Discard"); }
    CHECK(std::filesystem::is_empty(home.path / "recovery"));
}

TEST_CASE("recovered work does not replace what has been saved since") {
    const ScratchFolder home;
    const auto path = saved_deck(home);
    Rig(home).perform({action::OpenDeckFile{path}, FileAction::add_slide});
    saved_deck(home, "notes = \"Later\"\n");
    Rig next(home);
    next.reply("Recover");
    next.perform({FileAction::save});
    CHECK(next.shows<modal::Question>());
    CHECK(home.read("talk.toml").ends_with("\"Later\"\n"));
}

TEST_CASE("a recovery copy of format 1 opens, though its folder and its sound have gone") {
    const ScratchFolder home;
    std::filesystem::create_directories(home.path / "recovery" / "0a");
    home.write("recovery/0a/deck.toml",
               "format = 1\n[[scene]]\nlesson = 'nim'\nposition = [2, 9]\n[scene.step.1]\naudio = "
               "'gone.wav'\n");
    home.write("recovery/0a/origin.toml",
               "format = 1\nfile = '/gone/talk.toml'\nstamp = '1 2'\nfolder = '/gone'\n");
    Rig rig(home);
    rig.reply("Recover");
    CHECK((rig.piles() == Position{2, 9} && rig.session.status() == "talk.toml (unsaved)"));
    rig.perform({FileAction::save});
    CHECK(rig.notice().starts_with("The deck has not been saved"));
}

}  // namespace nimstep::test
