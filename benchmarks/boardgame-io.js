// The least betting game that boardgame.io can serve. Usage: node boardgame-io.js PORT [FOLDER]
import core from "boardgame.io/dist/cjs/core.js";
import server from "boardgame.io/dist/cjs/server.js";

const [port, folder] = process.argv.slice(2);

const game = {
  name: "bets",
  disableUndo: true, // Otherwise every move stores another copy of the state.
  setup: () => ({ bets: {} }),
  turn: { activePlayers: core.ActivePlayers.ALL },
  moves: {
    bet: {
      ignoreStaleStateID: true, // Everyone bets at once.
      move: ({ G, playerID }, stakes) => {
        G.bets[playerID] = stakes;
      },
    },
  },
};

const db = folder ? new server.FlatFile({ dir: folder }) : undefined;
const site = server.Server({ games: [game], db, origins: [server.Origins.LOCALHOST] });
// `port` goes to Node's listen() as it is, which is the only way to name a host.
await site.run({ port: { port: Number(port), host: "127.0.0.1" } });
