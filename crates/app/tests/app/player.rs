//! 2048 in the stand-in browser, with the real coach.

use crate::browser::{Browser, take};
use crate::machine::Machine;
use std::collections::HashMap;
use std::sync::{LazyLock, Mutex, mpsc};
use tilecade::Direction;
use tilecade::g2048::Game;
use tilecade_app::app::effect::Effect;
use tilecade_app::app::message::Message;
use tilecade_app::app::page::Device;
use tilecade_app::g2048::analysis::screen::ReviewScreen;
use tilecade_app::g2048::controller::{Controller2048, Setup};
use tilecade_app::g2048::effect::Effect2048;
use tilecade_app::g2048::message::{
    Asker, CoachAnswer, Message2048, PanelMessage2048, ReviewMessage,
};
use tilecade_app::g2048::original_save::OriginalStorage;
use tilecade_app::g2048::save::Action;
use tilecade_app::g2048::screen::PanelScreen2048;
use tilecade_app::session::Command;
use tilecade_coach::question::{Question, decode, encode};
use tilecade_coach::{Coach, Opinion};
use tilecade_words::{Error, Text, Value};

pub type Player = Browser<Game, Controller2048>;

/// Down pulls the 1024 out of its corner, into a board that is nearly full.
pub const CORNERED: &str = "board=a986342402111320";

pub fn setup() -> Setup {
    Setup {
        has_coach: true,
        original: OriginalStorage::default(),
    }
}

type Request = (Vec<u8>, mpsc::Sender<Vec<u8>>);

/// One thread answers for every test, so that each network is read once, and each question is weighed once.
static COACH: LazyLock<Mutex<mpsc::Sender<Request>>> = LazyLock::new(|| {
    let (requests, incoming) = mpsc::channel::<Request>();
    std::thread::spawn(move || {
        let mut coaches: HashMap<Option<String>, Coach> = HashMap::new();
        let mut answers: HashMap<Vec<u8>, Vec<u8>> = HashMap::new();
        for (encoded, reply) in incoming {
            let question: Question = decode(&encoded).unwrap();
            let coach = coaches
                .entry(question.network())
                .or_insert_with_key(coach_with);
            let answer = answers
                .entry(encoded)
                .or_insert_with(|| coach.answer(&question).unwrap());
            reply.send(answer.clone()).unwrap();
        }
    });
    Mutex::new(requests)
});

fn coach_with(network: &Option<String>) -> Coach {
    let mut coach = Coach::default();
    if let Some(name) = network {
        let file = std::fs::read(format!("../coach/networks/{name}.bin")).unwrap();
        assert!(coach.load(name, &file));
    }
    coach
}

fn answer_to(question: &Question) -> Vec<u8> {
    let (reply, answer) = mpsc::channel();
    COACH
        .lock()
        .unwrap()
        .send((encode(question), reply))
        .unwrap();
    answer.recv().unwrap()
}

impl Player {
    pub fn new(attributes: &str) -> Self {
        Self::on(&Machine::new(), attributes)
    }

    pub fn on(machine: &Machine, attributes: &str) -> Self {
        Self::mount(
            machine,
            machine.platform(),
            attributes,
            Device::default(),
            setup(),
        )
    }

    pub fn with_device(attributes: &str, device: Device) -> Self {
        let machine = Machine::new();
        Self::mount(&machine, machine.platform(), attributes, device, setup())
    }

    pub fn reload(&mut self) {
        self.reload_with(setup());
    }

    /// Makes that many moves as a script would, or plays until no tile can move. Returns the game.
    pub fn play(&mut self, moves: usize) -> Game {
        let ways = [
            Direction::Left,
            Direction::Down,
            Direction::Right,
            Direction::Up,
        ];
        let mut ways = ways.into_iter().cycle();
        for _ in 0..moves {
            let mut tries = ways.by_ref().take(4);
            if self.game().is_over()
                || !tries.any(|way| self.call(Command::Play(Action::Move(way))))
            {
                break;
            }
        }
        self.game().clone()
    }

    /// Makes the coach's moves for the game's goal, as a player who needs no hint would.
    pub fn play_well(&mut self, moves: usize) {
        for _ in 0..moves {
            let opinion: Opinion =
                decode(&answer_to(&Question::hint(self.game()).unwrap())).unwrap();
            match opinion.advice.best {
                Some(best) if !self.game().is_over() => self.steer(best),
                _ => break,
            };
        }
    }

    pub fn finish(&mut self) -> Game {
        self.play(usize::MAX)
    }

    pub fn own(&mut self, message: Message2048) {
        self.send(Message::Own(message));
    }

    pub fn own_panel(&mut self, message: PanelMessage2048) {
        self.own(Message2048::Panel(message));
    }

    pub fn in_review(&mut self, message: ReviewMessage) {
        self.own_panel(PanelMessage2048::Review(message));
    }

    pub fn review(&self) -> ReviewScreen {
        match self.screen().own_panel {
            Some(PanelScreen2048::Review(review)) => *review,
            _ => panic!("no review is in front"),
        }
    }

    /// Takes the questions that wait for an answer. As in a browser, only each asker's last is left.
    pub fn questions(&mut self) -> Vec<(Asker, Question)> {
        let mut last: Vec<(Asker, Question)> = Vec::new();
        for (asker, question) in
            take!(self, Effect::Own(Effect2048::AskCoach(asker, it)) => (asker, it))
        {
            last.retain(|(earlier, _)| *earlier != asker);
            last.push((asker, question));
        }
        last
    }

    /// Answers the questions that wait now. Returns how many there were.
    pub fn answer_once(&mut self) -> usize {
        let questions = self.questions();
        for (asker, question) in &questions {
            self.reply(*asker, Ok(answer_to(question)));
        }
        questions.len()
    }

    /// An earlier reply may have made it ask again, and a browser then drops this one.
    fn reply(&mut self, asker: Asker, answer: CoachAnswer) {
        let has_asked_again = self.effects.iter().any(
            |effect| matches!(effect, Effect::Own(Effect2048::AskCoach(it, _)) if *it == asker),
        );
        if !has_asked_again {
            self.own(Message2048::Answered(asker, answer));
        }
    }

    /// Answers until nothing more is asked.
    pub fn answer(&mut self) {
        while self.answer_once() > 0 {}
    }

    /// Fails the questions that wait now, with that text.
    pub fn fail(&mut self, text: Text) {
        for (asker, _) in self.questions() {
            let error = Error::new(text).because(Value::Detail("404".into()));
            self.reply(asker, Err(error));
        }
    }

    /// What the coach's bar says. It is empty if that is closed.
    pub fn bar(&self) -> String {
        let bar = self.screen().game.bar;
        bar.map(|bar| bar.text.to_string()).unwrap_or_default()
    }

    pub fn has_marks(&self) -> bool {
        self.screen().game.marks.is_some()
    }

    /// The page's calls that have been refused, each with the reason.
    pub fn refusals(&mut self) -> Vec<(u32, Text)> {
        take!(self, Effect::Own(Effect2048::Refuse(call, why)) => (call.0, why.text))
    }
}
