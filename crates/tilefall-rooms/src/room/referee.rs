//! Runs one round: plays each entrant's inputs, passes them on, and sends the garbage.

use tilefall_ai::blocks::Answer;
use tilefall_core::blocks::Input;

use super::{
    bot::{Bot, Question},
    verdict,
};
use crate::{
    Contest, Entrant, GameInput, Round,
    game::Game,
    limits,
    message::{Identity, Member, MemberId, Refusal, Update},
};

/// What only the referee knows of an entrant.
#[derive(Debug)]
struct EntrantState {
    game: Game,
    bot: Option<Bot>,
    attacks_taken: usize,
    /// The rows that they have sent, and who got the last of them.
    rows_sent: u64,
    target: usize,
}

#[derive(Debug)]
pub(super) struct Referee {
    round: Round,
    states: Vec<EntrantState>,
    /// Each with the member who need not be told.
    updates: Vec<(Update, Option<MemberId>)>,
}

impl Referee {
    pub(super) fn new(
        number: u32,
        contest: Contest,
        seed: u32,
        starts_at: u64,
        players: Vec<Member>,
    ) -> Self {
        let state = |(target, member): (usize, &Member)| {
            let game = Game::new(contest, seed);
            let twins = players[..target].iter().filter(|other| other.identity == member.identity).count();
            let bot = if let Identity::Bot(level) = member.identity {
                Some(Bot::new(&game, level, twins))
            } else {
                None
            };
            EntrantState { game, bot, attacks_taken: 0, rows_sent: 0, target }
        };
        let entrant = |Member { id: member, identity, .. }| Entrant {
            member,
            identity,
            inputs: Vec::new(),
            clock: 0,
            attacks: Vec::new(),
            left_at: None,
        };
        let states = players.iter().enumerate().map(state).collect();
        let entrants = players.into_iter().map(entrant).collect();
        let round = Round { number, contest, seed, starts_at, entrants, finishes: None };
        Self { round, states, updates: Vec::new() }
    }

    pub(super) fn round(&self) -> &Round {
        &self.round
    }

    pub(super) fn members(&self) -> Vec<MemberId> {
        self.round.entrants.iter().map(|entrant| entrant.member).collect()
    }

    pub(super) fn has_bots(&self) -> bool {
        self.states.iter().any(|state| state.bot.is_some())
    }

    /// Decides the round, if that is possible by now, and gives what there is to tell.
    pub(super) fn take_updates(&mut self) -> Vec<(Update, Option<MemberId>)> {
        let ends: Vec<_> = self.states.iter().map(|state| state.game.end()).collect();
        self.round.finishes = verdict::decide(&self.round, &ends);
        self.updates.extend(self.round.finishes.clone().map(|finishes| (Update::Decided(finishes), None)));
        std::mem::take(&mut self.updates)
    }

    /// Takes more of a person's game. The inputs before one that is refused still count.
    pub(super) fn play(
        &mut self,
        member: MemberId,
        from: usize,
        inputs: &[(u32, GameInput)],
        clock: u32,
        now: u64,
    ) -> Result<(), Refusal> {
        let index = self.round.entrant_of(member).ok_or(Refusal::Illegal)?;
        if !self.is_playing(index) {
            return Ok(());
        }
        let entrant = &self.round.entrants[index];
        let latest = self.time(now).saturating_add(limits::LEAD);
        if from != entrant.inputs.len() || !(entrant.clock..=latest).contains(&clock) {
            return Err(Refusal::Illegal);
        }
        if from + inputs.len() > limits::SPARE_INPUTS + limits::INPUTS_A_SECOND * (clock / 1000) as usize {
            return Err(Refusal::TooFast);
        }
        let outcome = inputs.iter().try_for_each(|&(time, step)| self.take_step(index, time, step, clock));
        if outcome.is_ok() {
            self.states[index].game.advance(clock);
            self.round.entrants[index].clock = clock;
        }
        self.pass_on(index, from, now);
        let waiting = self.round.entrants[index].attacks.get(self.states[index].attacks_taken);
        let dodges = waiting.is_some_and(|&(time, _)| clock > time.saturating_add(limits::ATTACK_DELAY));
        if dodges { Err(Refusal::Illegal) } else { outcome }
    }

    fn take_step(&mut self, index: usize, time: u32, step: GameInput, clock: u32) -> Result<(), Refusal> {
        let (entrant, state) = (&mut self.round.entrants[index], &mut self.states[index]);
        let garbage = if let GameInput::Blocks(Input::Garbage(rows)) = step { Some(rows) } else { None };
        let is_owed = |rows| entrant.attacks.get(state.attacks_taken).is_some_and(|&(_, owed)| owed == rows);
        if !(entrant.clock..=clock).contains(&time) || !garbage.is_none_or(is_owed) {
            return Err(Refusal::Illegal);
        }
        // Blocks runs up to the time even for an input that it then refuses.
        entrant.clock = time;
        if !state.game.play(time, step) {
            return Err(Refusal::Illegal);
        }
        entrant.inputs.push((time, step));
        state.attacks_taken += usize::from(garbage.is_some());
        Ok(())
    }

    pub(super) fn forfeit(&mut self, member: MemberId, now: u64) {
        if let Some(entrant) = self.round.entrant_of(member).filter(|&index| self.is_playing(index)) {
            let time = self.time(now);
            self.round.entrants[entrant].left_at = Some(time);
            self.updates.push((Update::Left { entrant, time }, None));
        }
    }

    pub(super) fn tick(&mut self, now: u64) {
        let time = self.time(now);
        for index in 0..self.states.len() {
            if !self.is_playing(index) {
                continue;
            }
            let (entrant, EntrantState { game, bot, attacks_taken, .. }) =
                (&mut self.round.entrants[index], &mut self.states[index]);
            let (member, from) = (entrant.member, entrant.inputs.len());
            if let Some(bot) = bot {
                let attacks = &entrant.attacks[std::mem::replace(attacks_taken, entrant.attacks.len())..];
                entrant.inputs.extend(bot.play_until(game, attacks, time));
                entrant.clock = time;
                self.pass_on(index, from, now);
            } else if time.saturating_sub(entrant.clock) > limits::LAG {
                self.forfeit(member, now);
            }
        }
    }

    pub(super) fn take_question(&mut self) -> Option<Question> {
        let round = self.round.number;
        self.states.iter_mut().enumerate().find_map(|(entrant, EntrantState { game, bot, .. })| {
            Some(Question { round, entrant, query: bot.as_mut()?.query(game)? })
        })
    }

    pub(super) fn answer(&mut self, question: &Question, answer: Option<Answer>) {
        let state = self.states.get_mut(question.entrant).filter(|_| question.round == self.round.number);
        if let Some(bot) = state.and_then(|state| state.bot.as_mut()) {
            bot.offer(answer);
        }
    }

    /// The round's clock. It reads 0 during the countdown.
    fn time(&self, now: u64) -> u32 {
        now.saturating_sub(self.round.starts_at).try_into().unwrap_or(u32::MAX)
    }

    fn is_playing(&self, index: usize) -> bool {
        self.states[index].game.end().is_none() && self.round.entrants[index].left_at.is_none()
    }

    /// Tells the others of an entrant's inputs after the first `from`, and of any attack that those made.
    fn pass_on(&mut self, index: usize, from: usize, now: u64) {
        let Entrant { member, inputs, clock, .. } = &self.round.entrants[index];
        let update = Update::Play { entrant: index, inputs: inputs[from..].into(), clock: *clock };
        self.updates.push((update, Some(*member)));
        if self.round.contest != Contest::Versus {
            return;
        }
        let (state, count) = (&mut self.states[index], self.round.entrants.len());
        let rows = state.game.progress() - std::mem::replace(&mut state.rows_sent, state.game.progress());
        // Each player attacks the others in turn.
        let last = state.target;
        let mut others = (1..=count).map(|step| (last + step) % count).filter(|&other| other != index);
        if let Some(entrant) = others.find(|&other| rows > 0 && self.is_playing(other)) {
            let (time, rows) = (self.time(now), rows.try_into().unwrap_or(u8::MAX));
            self.states[index].target = entrant;
            self.round.entrants[entrant].attacks.push((time, rows));
            self.updates.push((Update::Attack { entrant, time, rows }, None));
        }
    }
}
