// The least boardgame.io game that does the job: one move, and no secrets.
const { Server, FlatFile } = require("boardgame.io/server");
const { ActivePlayers } = require("boardgame.io/core");

const [stateBytes, folder, tuned] = process.argv.slice(2);

function setup() {
  const state = { said: "", cards: [] };
  while (JSON.stringify(state).length < stateBytes) {
    const id = state.cards.length;
    state.cards.push({ id, name: `Card ${id}`, text: "A sentence about what this is, and what it is good for.", die: 8 });
  }
  return state;
}

const game = {
  name: "load",
  setup,
  moves: {
    say: ({ G }, text) => {
      G.said = text;
    },
  },
  turn: { activePlayers: ActivePlayers.ALL },
  ...(tuned && { disableUndo: true, deltaState: true }),
};

const db = folder ? new FlatFile({ dir: folder }) : undefined;
// `port` goes straight to Node's `listen`, which is the only way to name the host.
Server({ games: [game], db, origins: [] })
  .run({ port: { host: "127.0.0.1", port: 0 } })
  .then(({ appServer }) => console.log(`http://127.0.0.1:${appServer.address().port}`));
