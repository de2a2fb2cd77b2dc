import { TextArea } from '@/components/forms/fields';
import { endingOf } from '@/components/offices/tenures';
import { Time } from '@/components/ui/time';
import type { TenureView } from '@/lib/offices/office';
import { counted } from '@/lib/words';
import type { ResultOf } from '@/server/subjects';
import { CommandForm } from '../../../_kit/command-form';
import { actingFor, Folded, isArchitect, REVIEWED } from '../parties';

export type Desk = ResultOf<'offices.desk'>;

export interface DeskProps {
  desk: Desk;
  zone: string;
}

async function Offer({ desk, zone, offer }: DeskProps & { offer: Desk['offers'][number] }) {
  const { id, holder, termDays, relieves, lapses } = offer;
  const [acting, architect] = await Promise.all([actingFor(holder.id), isArchitect()]);
  return (
    <li>
      <p>
        {holder.name} is offered {relieves ? `the seat of ${relieves}` : 'a seat'}
        {termDays !== null && `, for ${counted(termDays, 'day')}`}.
      </p>
      <p className="meta">
        The offer lapses on <Time at={lapses} zone={zone} />.
      </p>
      {acting && (
        <CommandForm
          command="offices.claim"
          fixed={{ ...acting.fixed, offer: id, expects: desk.revision }}
          submit={`Claim the seat${acting.words}`}
          confirm={
            relieves ? (
              <>
                You become the architect now, and <bdi>{relieves}</bdi> ceases to be.
              </>
            ) : (
              'The tenure begins now, and is public.'
            )
          }
        />
      )}
      {(acting || architect) && (
        <CommandForm
          command="offices.end-offer"
          fixed={{ offer: id }}
          submit={architect ? 'Withdraw the offer' : 'Decline it'}
          secondary
        />
      )}
    </li>
  );
}

export function Offers({ desk, zone }: DeskProps) {
  if (desk.offers.length === 0) return null;
  return (
    <>
      <h2>Offers</h2>
      <ul className="entries">
        {desk.offers.map((offer) => (
          <Offer key={offer.id} {...{ desk, zone, offer }} />
        ))}
      </ul>
    </>
  );
}

async function Seat({ seat, zone }: { seat: TenureView; zone: string }) {
  const { office, tenure, holder, since, until, ended } = seat;
  const [acting, architect] = await Promise.all([actingFor(holder.id), isArchitect()]);
  const isOwn = acting?.words === '';
  return (
    <li>
      <h3>{holder.name}</h3>
      <p className="meta">
        From <Time at={since} zone={zone} />
        {!ended && until !== null && (
          <>
            {' '}
            until <Time at={until} zone={zone} />
          </>
        )}
        . {ended && `${endingOf(ended)}, with no handoff note.`}
      </p>
      {acting && (
        <Folded summary={`${ended ? 'Leave a handoff note' : 'Release the seat'}${acting.words}`}>
          <CommandForm
            command="offices.release"
            fixed={{ ...acting.fixed, office, tenure }}
            submit={ended ? 'Leave the note' : 'Close the tenure'}
            confirm={ended ? 'The note cannot be changed.' : 'The tenure, and its rights, end now.'}
          >
            <TextArea
              name="handoff"
              label="Handoff note"
              hint={`What was done, what still holds, and what is unresolved. ${REVIEWED}`}
            />
          </CommandForm>
        </Folded>
      )}
      {architect && !ended && !isOwn && (
        <Folded summary="Vacate the seat">
          <CommandForm
            command="offices.vacate"
            fixed={{ office, tenure }}
            submit="Vacate it"
            confirm={
              <>
                <bdi>{holder.name}</bdi> loses this office now. Their other roles and their grants
                stay.
              </>
            }
            danger
          >
            <TextArea name="reason" label="Why it is vacated" hint={REVIEWED} rows={2} />
          </CommandForm>
        </Folded>
      )}
    </li>
  );
}

export function Seats({ desk, zone }: DeskProps) {
  const seats = [...desk.holders, ...desk.ended];
  if (seats.length === 0) return null;
  return (
    <>
      <h2>Tenures</h2>
      <ul className="entries">
        {seats.map((seat) => (
          <Seat key={seat.tenure} {...{ seat, zone }} />
        ))}
      </ul>
    </>
  );
}
