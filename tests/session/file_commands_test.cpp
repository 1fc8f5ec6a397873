#include "app/session/files/named_files.hpp"
#include "tests/session/rig.hpp"

namespace nimstep::test {
using namespace playback;
using namespace session;

namespace {

constexpr std::string_view two_slides =
    "format = 1  # by hand\n"
    "[[scene]]\nlesson = 'nim'\nposition = [1, 2]\n"
    "[[scene]]\nlesson = 'nim'\nposition = [7, 5]\ntheme = 'light'\n";

}  // namespace

TEST_CASE("slides are added, saved, and found among the recent decks") {
    const ScratchFolder home;
    Rig rig(home);
    rig.perform({FileAction::add_slide});
    rig.paste("6 6");
    rig.perform({FileAction::add_slide});
    CHECK(rig.session.status() == "New deck (unsaved)");

    rig.perform({FileAction::save, action::UseFile{home.path / "talk.toml"}});
    CHECK(rig.session.status() == "talk.toml");
    const deck::Deck saved = read_deck_file(home.path / "talk.toml").document.deck;
    REQUIRE(saved.slides.size() == 2);
    CHECK(saved.slides[1].lesson()->piles().position() == Position{6, 6});
    CHECK(rig.files.recent_decks() == std::vector{(home.path / "talk.toml").string()});
}

TEST_CASE("a deck that was written by hand is saved as it was, and no other is saved over it") {
    const ScratchFolder home;
    Rig rig(home);
    const auto path = home.write("talk.toml", two_slides);
    rig.perform({action::OpenDeckFile{path}, FileAction::save});
    CHECK(rig.notice().starts_with("Saved"));
    rig.perform({FileAction::new_deck, FileAction::save, action::UseFile{path}});
    CHECK(std::get<modal::ChooseFile>(rig.session.modal()).query.warning.find("by hand") !=
          std::string::npos);
    CHECK(home.read("talk.toml") == two_slides);
}

TEST_CASE("a changed deck is reloaded at the same slide and step, and a broken one is not") {
    const ScratchFolder home;
    Rig rig(home);
    rig.perform({action::OpenDeckFile{home.write("talk.toml", two_slides)}, command::GoToSlide{1},
                 command::GoTo{3}});
    std::string revised(two_slides);
    home.write("talk.toml", revised.insert(revised.find("[["), "[[scene]]\ncard = 'First'\n"));
    rig.wait();
    CHECK((rig.state().slide_index() == 2 && rig.state().index() == 3));

    home.write("talk.toml", "format = ");
    rig.wait();
    CHECK(rig.notice().ends_with("The deck is shown as it was before."));
    CHECK(rig.piles() == Position{7, 5});
}

TEST_CASE("a slide's theme ends with its deck, and is not remembered") {
    const ScratchFolder home;
    Rig rig(home);
    rig.perform({action::OpenDeckFile{home.write("talk.toml", two_slides)}, command::GoToSlide{1}});
    CHECK(rig.state().view().theme.base == scene::ThemeName::light);
    rig.perform({FileAction::close});
    CHECK(rig.state().view().theme.base == scene::ThemeName::dark);
    CHECK(rig.piles() == Position{7, 5});
    CHECK(rig.files.settings().theme == scene::ThemeName::dark);
}

TEST_CASE("a recording has the keys that were pressed, and replays to where it ended") {
    const ScratchFolder home;
    Rig rig(home);
    rig.perform({FileAction::record, action::Record{.show_keys = true},
                 action::UseFile{home.path / "take.toml"}});
    for (const char* const key : {"Right", "X", "Insert"}) rig.press({key});
    CHECK(rig.session.files().obstacle(FileAction::open) == "Stop the recording first");
    rig.press({.key = "R", .control = true});
    const std::string take = home.read("take.toml");
    CHECK(take.find("text = \"Right\"\ndo = \"key\"") != std::string::npos);
    CHECK(take.find("Ctrl+R") == std::string::npos);

    rig.perform({FileAction::replay});
    CHECK(rig.piles() == Position{3, 4, 5});
    rig.wait(1s);
    CHECK(rig.piles() == Position{3, 4, 5, 1});
    CHECK_FALSE(rig.session.live().replayed());
}

TEST_CASE("an export has the steps that were asked for, and says how it ended") {
    const ScratchFolder home;
    Rig rig(home);
    const auto export_to = [&](const std::filesystem::path& path) {
        rig.perform({FileAction::start_export});
        const auto about = std::get<modal::Export>(rig.session.modal());
        CHECK_THROWS_AS(part_to_export(about.state, about.whole, ExportRange::typed, "nowhere"),
                        BadInput);
        rig.perform(
            {action::Export{part_to_export(about.state, about.whole, ExportRange::typed, "2..3"),
                            ".srt"},
             action::UseFile{path}});
    };
    export_to(home.path / "a.srt");
    CHECK(rig.notice() == "Exported " + (home.path / "a.srt").string());
    CHECK(std::ranges::count(home.read("a.srt"), '>') == 2);
    home.write("a.srt", "mine");
    export_to(home.path / "a");
    rig.reply("Another name…");
    CHECK((rig.shows<modal::ChooseFile>() && home.read("a.srt") == "mine"));
    export_to(home.path / "no such folder" / "a.srt");
    CHECK(
        std::get<modal::ChooseFile>(rig.session.modal()).query.warning.ends_with("make it first"));
}

TEST_CASE("the desktop's dialog names the file, and the window's own stands in if it fails") {
    const ScratchFolder home;
    const auto save_through = [&](Rig& rig) {
        rig.perform({FileAction::save});
        const auto is_waiting = [&] {
            return rig.shows<modal::ChooseFile>() &&
                   std::get<modal::ChooseFile>(rig.session.modal()).on_desktop;
        };
        while (is_waiting()) rig.wait();
    };
    const DesktopDialog typing_talk = [&](const auto&, const auto&) { return home.path / "talk"; };
    Rig first(home, {}, typing_talk);
    save_through(first);
    CHECK(first.session.status() == "talk.toml");

    // The dialog saw no file named "talk", so it has not asked about "talk.toml".
    Rig second(home, {}, typing_talk);
    save_through(second);
    CHECK(second.shows<modal::Question>());

    Rig third(home, {}, [](const auto&, const auto&) -> std::nullopt_t { throw Failure("none"); });
    save_through(third);
    CHECK(third.shows<modal::ChooseFile>());
}

TEST_CASE("a background task answers only the latest request, and can say that it was stopped") {
    const auto endless = [](const Progress& progress) -> int {
        while (true) progress.report(0);
    };
    BackgroundTask<int> task;
    task.start(endless);
    task.start([](const Progress&) { return 2; });
    CHECK(task.finish(1min) == 2);

    task.start(endless);
    task.request_stop();
    CHECK_THROWS_AS(task.finish(1min), Cancelled);
    CHECK_FALSE(task.busy());
}

}  // namespace nimstep::test
