"""Games with scripts, through the real program."""

import json

from support import ProgramTest, scene

GREETING = "import { saludo } from './módulos/año.js';\n// Añade un título.\nconsole.log(saludo, juego.ajustes.vidas);\n"


class Scripts(ProgramTest):
    def game(self, script: str | bytes) -> str:
        self.write("game/scripts/juego.js", script)
        return self.package(scene(), {"script": "scripts/juego.js", "ajustes": {"vidas": 3}})

    def test_a_fault_is_printed_with_its_place_and_exits_1(self) -> None:
        game = self.game("function fail() {\n    mundo.pieza('floor').posicion = 3;\n}\njuego.despues(1, () => fail());\n")
        self.dedalo("check", game)
        message = self.dedalo("run", game, status=1).stderr
        self.assertRegex(message, r"game/scripts/juego.js:2:\d+: error: .*posicion must be \[x, y, z\].*not 3")
        self.assertIn("at fail (", message)

    def test_check_and_run_reject_a_syntax_error_in_an_imported_module(self) -> None:
        self.write("game/scripts/other.js", "\n\nlet = = 1;\n")
        game = self.game("import './other.js';\n")
        for command in ("check", "run"):
            done = self.dedalo(command, game, status=1)
            self.assertIn("scripts/other.js:3:", done.stdout + done.stderr)

    def test_no_import_reaches_outside_the_package(self) -> None:
        outside = self.write("outside.js", "console.log('reached');\n")
        for specifier in ("../../outside.js", str(outside), outside.as_uri(), "std", "os", "/api/host.js"):
            for line in (f"import {specifier!r};", f"await import({specifier!r});", f"await (0, eval)(`import({specifier!r})`);"):
                done = self.dedalo("run", self.game(line), status=1)
                self.assertNotIn("reached", done.stdout)

    def test_a_link_does_not_lead_out_either(self) -> None:
        game = self.game("import './link.js';")
        (self.folder / "game/scripts/link.js").symlink_to(self.write("outside.js", "console.log('reached');\n"))
        self.assertNotIn("reached", self.dedalo("run", game, status=1).stdout)

    def test_windows_line_ends_a_byte_order_mark_and_accents_change_nothing(self) -> None:
        for encoding, line_end in (("utf-8", "\n"), ("utf-8-sig", "\r\n")):
            self.write("game/scripts/módulos/año.js", "export const saludo = `¡hola\nñu!`;\n".replace("\n", line_end).encode(encoding))
            game = self.game(GREETING.replace("\n", line_end).encode(encoding))
            self.assertEqual(self.state(game, "--ticks", 0, "--set", "vidas=5")["log"], ["¡hola\nñu! 5"])
            self.game((GREETING + "mundo.ñu();\n").replace("\n", line_end).encode(encoding))
            self.assertIn("juego.js:4:", self.dedalo("run", game, status=1).stderr)

    def test_a_script_in_another_encoding_is_refused_by_name(self) -> None:
        for encoding in ("cp1252", "utf-16"):
            self.assertIn("UTF-8", self.dedalo("run", self.game("// Añade\n".encode(encoding)), status=1).stderr)

    def test_the_date_ignores_the_time_zone(self) -> None:
        game = self.game("console.log(new Date().getHours(), new Date(1970, 0, 2).getTime());")
        self.assertEqual(json.loads(self.dedalo("run", game, TZ="EST5").stdout)["log"], ["0 86400000"])

    def test_a_scripted_game_records_and_verifies_without_its_folder(self) -> None:
        game = self.game("juego.cada(0.1, () => (juego.jugadores()[0].puntos += Math.random() * juego.ajustes.vidas));")
        self.dedalo("run", game, "--seed", 9, "--set", "vidas=5", "--record", "game.replay")
        self.game("throw 1;")
        self.dedalo("replay", "game.replay", "--verify")
