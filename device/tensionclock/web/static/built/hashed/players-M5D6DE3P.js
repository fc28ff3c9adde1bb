/* Includes Preact (MIT) and htm (Apache-2.0): see /static/vendor/README.md */
var K=class extends Error{constructor(t,n,o){super(o),this.status=t,this.code=n}},at=e=>e instanceof Blob||typeof e=="string";function Gn(e,t){return e===void 0?{}:at(e)?{body:e}:{headers:{"Content-Type":"application/json",...t},body:JSON.stringify(e)}}async function Ee(e,t,n,o=at(n)?12e4:8e3,r={}){let s,a;try{let i=AbortSignal.timeout(o);s=await fetch(t,{method:e,cache:"no-store",signal:i,...Gn(n,r)});let u=await s.text();a=s.headers.get("Content-Type")?.includes("json")?JSON.parse(u):null}catch{throw new K(0,"offline","The box did not answer. Check that it is running.")}if(s.ok)return a;let{code:p="failed",message:_=`The box answered ${s.status}.`}=a?.error??{};throw new K(s.status,p,_)}var ct=e=>Ee("GET",e);var Ae=(e,t)=>Ee("POST",e,t),it=e=>Ee("DELETE",e);function lt(){let e=crypto.getRandomValues(new Uint8Array(16));return Array.from(e,t=>t.toString(16).padStart(2,"0")).join("")}var Wn=JSON.parse(document.getElementById("preloaded").textContent),Me=e=>Wn[e]??null,pt=e=>[...e.querySelectorAll("[src^='/static/'], link[href^='/static/']")].map(t=>t.getAttribute("src")??t.getAttribute("href")).join(),Vn=pt(document);async function ut(){let e=await fetch(location.pathname).then(t=>t.ok&&t.text()).catch(()=>null);e&&pt(new DOMParser().parseFromString(e,"text/html"))!==Vn&&location.reload()}var mt=function(e,t,n,o){var r;t[0]=0;for(var s=1;s<t.length;s++){var a=t[s++],p=t[s]?(t[0]|=a?1:2,n[t[s++]]):t[++s];a===3?o[0]=p:a===4?o[1]=Object.assign(o[1]||{},p):a===5?(o[1]=o[1]||{})[t[++s]]=p:a===6?o[1][t[++s]]+=p+"":a?(r=e.apply(p,mt(e,p,n,["",null])),o.push(r),p[0]?t[0]|=2:(t[s-2]=0,t[s]=r)):o.push(p)}return o},_t=new Map;function dt(e){var t=_t.get(this);return t||(t=new Map,_t.set(this,t)),(t=mt(this,t.get(e)||(t.set(e,t=(function(n){for(var o,r,s=1,a="",p="",_=[0],i=function(c){s===1&&(c||(a=a.replace(/^\s*\n\s*|\s*\n\s*$/g,"")))?_.push(0,c,a):s===3&&(c||a)?(_.push(3,c,a),s=2):s===2&&a==="..."&&c?_.push(4,c,0):s===2&&a&&!c?_.push(5,0,!0,a):s>=5&&((a||!c&&s===5)&&(_.push(s,0,a,r),s=6),c&&(_.push(s,c,0,r),s=6)),a=""},u=0;u<n.length;u++){u&&(s===1&&i(),i(u));for(var d=0;d<n[u].length;d++)o=n[u][d],s===1?o==="<"?(i(),_=[_],s=3):a+=o:s===4?a==="--"&&o===">"?(s=1,a=""):a=o+a[0]:p?o===p?p="":a+=o:o==='"'||o==="'"?p=o:o===">"?(i(),s=1):s&&(o==="="?(s=5,r=a,a=""):o==="/"&&(s<5||n[u][d+1]===">")?(i(),s===3&&(_=_[0]),s=_,(_=_[0]).push(2,0,s),s=0):o===" "||o==="	"||o===`
`||o==="\r"?(i(),s=2):a+=o),s===3&&a==="!--"&&(s=4,_=_[0])}return i(),_})(e)),t),arguments,[])).length>1?t:t[0]}var ae,x,yt,qn,N,ft,xt,vt,Oe,ee,W,bt,Pe,Ce,Ne,Yn,oe={},se=[],Zn=/acit|ex(?:s|g|n|p|$)|rph|grid|ows|mnc|ntw|ine[ch]|zoo|^ord|itera/i,ce=Array.isArray;function M(e,t){for(var n in t)e[n]=t[n];return e}function Le(e){e&&e.parentNode&&e.parentNode.removeChild(e)}function Re(e,t,n){var o,r,s,a={};for(s in t)s=="key"?o=t[s]:s=="ref"?r=t[s]:a[s]=t[s];if(arguments.length>2&&(a.children=arguments.length>3?ae.call(arguments,2):n),typeof e=="function"&&e.defaultProps!=null)for(s in e.defaultProps)a[s]===void 0&&(a[s]=e.defaultProps[s]);return te(e,a,o,r,null)}function te(e,t,n,o,r){var s={type:e,props:t,key:n,ref:o,__k:null,__:null,__b:0,__e:null,__c:null,constructor:void 0,__v:r??++yt,__i:-1,__u:0};return r==null&&x.vnode!=null&&x.vnode(s),s}function ie(e){return e.children}function ne(e,t){this.props=e,this.context=t}function D(e,t){if(t==null)return e.__?D(e.__,e.__i+1):null;for(var n;t<e.__k.length;t++)if((n=e.__k[t])!=null&&n.__e!=null)return n.__e;return typeof e.type=="function"?D(e):null}function Jn(e){if(e.__P&&e.__d){var t=e.__v,n=t.__e,o=[],r=[],s=M({},t);s.__v=t.__v+1,x.vnode&&x.vnode(s),Ie(e.__P,s,t,e.__n,e.__P.namespaceURI,32&t.__u?[n]:null,o,n??D(t),!!(32&t.__u),r),s.__v=t.__v,s.__.__k[s.__i]=s,Et(o,s,r),t.__e=t.__=null,s.__e!=n&&kt(s)}}function kt(e){if((e=e.__)!=null&&e.__c!=null)return e.__e=e.__c.base=null,e.__k.some(function(t){if(t!=null&&t.__e!=null)return e.__e=e.__c.base=t.__e}),kt(e)}function ht(e){(!e.__d&&(e.__d=!0)&&N.push(e)&&!re.__r++||ft!=x.debounceRendering)&&((ft=x.debounceRendering)||xt)(re)}function re(){try{for(var e,t=1;N.length;)N.length>t&&N.sort(vt),e=N.shift(),t=N.length,Jn(e)}finally{N.length=re.__r=0}}function wt(e,t,n,o,r,s,a,p,_,i,u){var d,c,m,f,$,y,v=o&&o.__k||se,g=t.length;for(_=Xn(n,t,v,_,g),d=0;d<g;d++)(m=n.__k[d])!=null&&(c=m.__i!=-1&&v[m.__i]||oe,m.__i=d,y=Ie(e,m,c,r,s,a,p,_,i,u),f=m.__e,m.ref&&c.ref!=m.ref&&(c.ref&&De(c.ref,null,m),u.push(m.ref,m.__c||f,m)),$==null&&f!=null&&($=f),4&m.__u?(_=St(m,_,e),c.__e&&(c.__e=null)):typeof m.type=="function"&&y!==void 0?_=y:f&&(_=f.nextSibling),m.__u&=-7);return n.__e=$,_}function Xn(e,t,n,o,r){var s,a,p,_,i,u=n.length,d=u,c=0;for(e.__k=new Array(r),s=0;s<r;s++)(a=t[s])!=null&&typeof a!="boolean"&&typeof a!="function"?(typeof a=="string"||typeof a=="number"||typeof a=="bigint"||a.constructor==String?a=e.__k[s]=te(null,a,null,null,null):ce(a)?a=e.__k[s]=te(ie,{children:a},null,null,null):a.constructor===void 0&&a.__b>0?a=e.__k[s]=te(a.type,a.props,a.key,a.ref?a.ref:null,a.__v):e.__k[s]=a,_=s+c,a.__=e,a.__b=e.__b+1,p=null,(i=a.__i=zn(a,n,_,d))!=-1&&(d--,(p=n[i])&&(p.__u|=2)),p==null||p.__v==null?(i==-1&&(r>u?c--:r<u&&c++),typeof a.type!="function"&&(a.__u|=4)):i!=_&&(i==_-1?c--:i==_+1?c++:(i>_?c--:c++,a.__u|=4))):e.__k[s]=null;if(d)for(s=0;s<u;s++)(p=n[s])!=null&&(2&p.__u)==0&&(p.__e==o&&(o=D(p)),Mt(p,p));return o}function St(e,t,n){var o,r;if(typeof e.type=="function"){for(o=e.__k,r=0;o&&r<o.length;r++)o[r]&&(o[r].__=e,t=St(o[r],t,n));return t}e.__e!=t&&(t&&e.type&&!t.parentNode&&(t=D(e)),t=n.insertBefore(e.__e,t||null));do t=t&&t.nextSibling;while(t!=null&&t.nodeType==8);return t}function zn(e,t,n,o){var r,s,a,p=e.key,_=e.type,i=t[n],u=i!=null&&(2&i.__u)==0;if(i===null&&p==null||u&&p==i.key&&_==i.type)return n;if(o>(u?1:0)){for(r=n-1,s=n+1;r>=0||s<t.length;)if((i=t[a=r>=0?r--:s++])!=null&&(2&i.__u)==0&&p==i.key&&_==i.type)return a}return-1}function $t(e,t,n){t[0]=="-"?e.setProperty(t,n??""):e[t]=n==null?"":typeof n!="number"||Zn.test(t)?n:n+"px"}function Q(e,t,n,o,r){var s,a;e:if(t=="style")if(typeof n=="string")e.style.cssText=n;else{if(typeof o=="string"&&(e.style.cssText=o=""),o)for(t in o)n&&t in n||$t(e.style,t,"");if(n)for(t in n)o&&n[t]==o[t]||$t(e.style,t,n[t])}else if(t[0]=="o"&&t[1]=="n")s=t!=(t=t.replace(bt,"$1")),a=t.toLowerCase(),t=a in e||t=="onFocusOut"||t=="onFocusIn"?a.slice(2):t.slice(2),e.l||(e.l={}),e.l[t+s]=n,n?o?n[W]=o[W]:(n[W]=Pe,e.addEventListener(t,s?Ne:Ce,s)):e.removeEventListener(t,s?Ne:Ce,s);else{if(r=="http://www.w3.org/2000/svg")t=t.replace(/xlink(H|:h)/,"h").replace(/sName$/,"s");else if(t!="width"&&t!="height"&&t!="href"&&t!="list"&&t!="form"&&t!="tabIndex"&&t!="download"&&t!="rowSpan"&&t!="colSpan"&&t!="role"&&t!="popover"&&t in e)try{e[t]=n??"";break e}catch{}typeof n=="function"||(n==null||n===!1&&t[4]!="-"?e.removeAttribute(t):e.setAttribute(t,t=="popover"&&n==1?"":n))}}function gt(e){return function(t){if(this.l){var n=this.l[t.type+e];if(t[ee]==null)t[ee]=Pe++;else if(t[ee]<n[W])return;return n(x.event?x.event(t):t)}}}function Ie(e,t,n,o,r,s,a,p,_,i){var u,d,c,m,f,$,y,v,g,E,h,S,I,rt,z,Te,A=t.type;if(t.constructor!==void 0)return null;128&n.__u&&(_=!!(32&n.__u),s=[p=t.__e=n.__e]),(u=x.__b)&&u(t);e:if(typeof A=="function"){d=a.length;try{if(g=t.props,E=A.prototype&&A.prototype.render,h=(u=A.contextType)&&o[u.__c],S=u?h?h.props.value:u.__:o,n.__c?v=(c=t.__c=n.__c).__=c.__E:(E?t.__c=c=new A(g,S):(t.__c=c=new ne(g,S),c.constructor=A,c.render=Qn),h&&h.sub(c),c.state||(c.state={}),c.__n=o,m=c.__d=!0,c.__h=[],c._sb=[]),E&&c.__s==null&&(c.__s=c.state),E&&A.getDerivedStateFromProps!=null&&(c.__s==c.state&&(c.__s=M({},c.__s)),M(c.__s,A.getDerivedStateFromProps(g,c.__s))),f=c.props,$=c.state,c.__v=t,m)E&&A.getDerivedStateFromProps==null&&c.componentWillMount!=null&&c.componentWillMount(),E&&c.componentDidMount!=null&&c.__h.push(c.componentDidMount);else{if(E&&A.getDerivedStateFromProps==null&&g!==f&&c.componentWillReceiveProps!=null&&c.componentWillReceiveProps(g,S),t.__v==n.__v||!c.__e&&c.shouldComponentUpdate!=null&&c.shouldComponentUpdate(g,c.__s,S)===!1){t.__v!=n.__v&&(c.props=g,c.state=c.__s,c.__d=!1),t.__e=n.__e,t.__k=n.__k,t.__k.some(function(B){B&&(B.__=t)}),se.push.apply(c.__h,c._sb),c._sb=[],c.__h.length&&a.push(c),p=D(n);break e}c.componentWillUpdate!=null&&c.componentWillUpdate(g,c.__s,S),E&&c.componentDidUpdate!=null&&c.__h.push(function(){c.componentDidUpdate(f,$,y)})}if(c.context=S,c.props=g,c.__P=e,c.__e=!1,I=x.__r,rt=0,E)c.state=c.__s,c.__d=!1,I&&I(t),u=c.render(c.props,c.state,c.context),se.push.apply(c.__h,c._sb),c._sb=[];else do c.__d=!1,I&&I(t),u=c.render(c.props,c.state,c.context),c.state=c.__s;while(c.__d&&++rt<25);c.state=c.__s,c.getChildContext!=null&&(o=M(M({},o),c.getChildContext())),E&&!m&&c.getSnapshotBeforeUpdate!=null&&(y=c.getSnapshotBeforeUpdate(f,$)),z=u!=null&&u.type===ie&&u.key==null?At(u.props.children):u,p=wt(e,ce(z)?z:[z],t,n,o,r,s,a,p,_,i),c.base=t.__e,t.__u&=-161,c.__h.length&&a.push(c),v&&(c.__E=c.__=null)}catch(B){if(a.length=d,t.__v=null,_||s!=null){if(B.then){for(t.__u|=_?160:128;p&&p.nodeType==8&&p.nextSibling;)p=p.nextSibling;s!=null&&(s[s.indexOf(p)]=null),t.__e=p}else if(s!=null)for(Te=s.length;Te--;)Le(s[Te])}else t.__e=n.__e;t.__k==null&&(t.__k=n.__k||[]),B.then||Tt(t),x.__e(B,t,n)}}else s==null&&t.__v==n.__v?(t.__k=n.__k,t.__e=n.__e):p=t.__e=Kn(n.__e,t,n,o,r,s,a,_,i);return(u=x.diffed)&&u(t),128&t.__u?void 0:p}function Tt(e){e&&(e.__c&&(e.__c.__e=!0),e.__k&&e.__k.some(Tt))}function Et(e,t,n){for(var o=0;o<n.length;o++)De(n[o],n[++o],n[++o]);x.__c&&x.__c(t,e),e.some(function(r){try{e=r.__h,r.__h=[],e.some(function(s){s.call(r)})}catch(s){x.__e(s,r.__v)}})}function At(e){return typeof e!="object"||e==null||e.__b>0?e:ce(e)?e.map(At):e.constructor!==void 0?null:M({},e)}function Kn(e,t,n,o,r,s,a,p,_){var i,u,d,c,m,f,$,y=n.props||oe,v=t.props,g=t.type;if(g=="svg"?r="http://www.w3.org/2000/svg":g=="math"?r="http://www.w3.org/1998/Math/MathML":r||(r="http://www.w3.org/1999/xhtml"),s!=null){for(i=0;i<s.length;i++)if((m=s[i])&&"setAttribute"in m==!!g&&(g?m.localName==g:m.nodeType==3)){e=m,s[i]=null;break}}if(e==null){if(g==null)return document.createTextNode(v);e=document.createElementNS(r,g,v.is&&v),p&&(x.__m&&x.__m(t,s),p=!1),s=null}if(g==null)y===v||p&&e.data==v||(e.data=v);else{if(s=g=="textarea"&&v.defaultValue!=null?null:s&&ae.call(e.childNodes),!p&&s!=null)for(y={},i=0;i<e.attributes.length;i++)y[(m=e.attributes[i]).name]=m.value;for(i in y)m=y[i],i=="dangerouslySetInnerHTML"?d=m:i=="children"||i in v||i=="value"&&"defaultValue"in v||i=="checked"&&"defaultChecked"in v||Q(e,i,null,m,r);for(i in v)m=v[i],i=="children"?c=m:i=="dangerouslySetInnerHTML"?u=m:i=="value"?f=m:i=="checked"?$=m:p&&typeof m!="function"||y[i]===m||Q(e,i,m,y[i],r);if(u)p||d&&(u.__html==d.__html||u.__html==e.innerHTML)||(e.innerHTML=u.__html),t.__k=[];else if(d&&(e.innerHTML=""),wt(t.type=="template"?e.content:e,ce(c)?c:[c],t,n,o,g=="foreignObject"?"http://www.w3.org/1999/xhtml":r,s,a,s?s[0]:n.__k&&D(n,0),p,_),s!=null)for(i=s.length;i--;)Le(s[i]);p&&g!="textarea"||(i="value",g=="progress"&&f==null?e.removeAttribute("value"):f!=null&&(f!==e[i]||g=="progress"&&!f||g=="option"&&f!=y[i])&&Q(e,i,f,y[i],r),i="checked",$!=null&&$!=e[i]&&Q(e,i,$,y[i],r))}return e}function De(e,t,n){try{if(typeof e=="function"){var o=typeof e.__u=="function";o&&e.__u(),o&&t==null||(e.__u=e(t))}else e.current=t}catch(r){x.__e(r,n)}}function Mt(e,t,n){var o,r;if(x.unmount&&x.unmount(e),(o=e.ref)&&(o.current&&o.current!=e.__e||De(o,null,t)),(o=e.__c)!=null){if(o.componentWillUnmount)try{o.componentWillUnmount()}catch(s){x.__e(s,t)}o.base=o.__P=o.__n=null}if(o=e.__k)for(r=0;r<o.length;r++)o[r]&&Mt(o[r],t,n||typeof e.type!="function");n||Le(e.__e),e.__c=e.__=e.__e=void 0}function Qn(e,t,n){return this.constructor(e,n)}function Ot(e,t,n){var o,r,s,a;t==document&&(t=document.documentElement),x.__&&x.__(e,t),r=(o=typeof n=="function")?null:n&&n.__k||t.__k,s=[],a=[],Ie(t,e=(!o&&n||t).__k=Re(ie,null,[e]),r||oe,oe,t.namespaceURI,!o&&n?[n]:r?null:t.firstChild?ae.call(t.childNodes):null,s,!o&&n?n:r?r.__e:t.firstChild,o,a),Et(s,e,a),e.props.children=null}ae=se.slice,x={__e:function(e,t,n,o){for(var r,s,a;t=t.__;)if((r=t.__c)&&!r.__)try{if((s=r.constructor)&&s.getDerivedStateFromError!=null&&(r.setState(s.getDerivedStateFromError(e)),a=r.__d),r.componentDidCatch!=null&&(r.componentDidCatch(e,o||{}),a=r.__d),a)return r.__E=r}catch(p){e=p}throw e}},yt=0,qn=function(e){return e!=null&&e.constructor===void 0},ne.prototype.setState=function(e,t){var n;n=this.__s!=null&&this.__s!=this.state?this.__s:this.__s=M({},this.state),typeof e=="function"&&(e=e(M({},n),this.props)),e&&M(n,e),e!=null&&this.__v&&(t&&this._sb.push(t),ht(this))},ne.prototype.forceUpdate=function(e){this.__v&&(this.__e=!0,e&&this.__h.push(e),ht(this))},ne.prototype.render=ie,N=[],xt=typeof Promise=="function"?Promise.prototype.then.bind(Promise.resolve()):setTimeout,vt=function(e,t){return e.__v.__b-t.__v.__b},re.__r=0,Oe=Math.random().toString(8),ee="__d"+Oe,W="__a"+Oe,bt=/(PointerCapture)$|Capture$/i,Pe=0,Ce=gt(!1),Ne=gt(!0),Yn=0;var F,k,Ue,Ct,pe=0,Bt=[],w=x,Nt=w.__b,Pt=w.__r,Lt=w.diffed,Rt=w.__c,It=w.unmount,Dt=w.__;function ue(e,t){w.__h&&w.__h(k,e,pe||t),pe=0;var n=k.__H||(k.__H={__:[],__h:[]});return e>=n.__.length&&n.__.push({}),n.__[e]}function T(e){return pe=1,eo(Gt,e)}function eo(e,t,n){var o=ue(F++,2);if(o.t=e,!o.__c&&(o.__=[n?n(t):Gt(void 0,t),function(p){var _=o.__N?o.__N[0]:o.__[0],i=o.t(_,p);_!==i&&(o.__N=[i,o.__[1]],o.__c.setState({}))}],o.__c=k,!k.__f)){var r=function(p,_,i){if(!o.__c.__H)return!0;var u=!1,d=o.__c.props!==p;if(o.__c.__H.__.some(function(m){if(m.__N){u=!0;var f=m.__[0];m.__=m.__N,m.__N=void 0,f!==m.__[0]&&(d=!0)}}),s){var c=s.call(this,p,_,i);return u?c||d:c}return!u||d};k.__f=!0;var s=k.shouldComponentUpdate,a=k.componentWillUpdate;k.componentWillUpdate=function(p,_,i){if(this.__e){var u=s;s=void 0,r(p,_,i),s=u}a&&a.call(this,p,_,i)},k.shouldComponentUpdate=r}return o.__N||o.__}function O(e,t){var n=ue(F++,3);!w.__s&&jt(n.__H,t)&&(n.__=e,n.u=t,k.__H.__h.push(n))}function Ft(e){return pe=5,Fe(function(){return{current:e}},[])}function Fe(e,t){var n=ue(F++,7);return jt(n.__H,t)&&(n.__=e(),n.__H=t,n.__h=e),n.__}function Ht(){var e=ue(F++,11);if(!e.__){for(var t=k.__v;t!==null&&!t.__m&&t.__!==null;)t=t.__;var n=t.__m||(t.__m=[0,0]);e.__="P"+n[0]+"-"+n[1]++}return e.__}function to(){for(var e;e=Bt.shift();){var t=e.__H;if(e.__P&&t)try{t.__h.some(le),t.__h.some(Be),t.__h=[]}catch(n){t.__h=[],w.__e(n,e.__v)}}}w.__b=function(e){k=null,Nt&&Nt(e)},w.__=function(e,t){e&&t.__k&&t.__k.__m&&(e.__m=t.__k.__m),Dt&&Dt(e,t)},w.__r=function(e){Pt&&Pt(e),F=0;var t=(k=e.__c).__H;t&&(Ue===k?(t.__h=[],k.__h=[],t.__.some(function(n){n.__N&&(n.__=n.__N),n.u=n.__N=void 0})):(t.__h.some(le),t.__h.some(Be),t.__h=[],F=0)),Ue=k},w.diffed=function(e){Lt&&Lt(e);var t=e.__c;t&&t.__H&&(t.__H.__h.length&&(Bt.push(t)!==1&&Ct===w.requestAnimationFrame||((Ct=w.requestAnimationFrame)||no)(to)),t.__H.__.some(function(n){n.u&&(n.__H=n.u,n.u=void 0)})),Ue=k=null},w.__c=function(e,t){t.some(function(n){try{n.__h.some(le),n.__h=n.__h.filter(function(o){return!o.__||Be(o)})}catch(o){t.some(function(r){r.__h&&(r.__h=[])}),t=[],w.__e(o,n.__v)}}),Rt&&Rt(e,t)},w.unmount=function(e){It&&It(e);var t,n=e.__c;n&&n.__H&&(n.__H.__.some(function(o){try{le(o)}catch(r){t=r}}),n.__H=void 0,t&&w.__e(t,n.__v))};var Ut=typeof requestAnimationFrame=="function";function no(e){var t,n=function(){clearTimeout(o),Ut&&cancelAnimationFrame(t),setTimeout(e)},o=setTimeout(n,35);Ut&&(t=requestAnimationFrame(n))}function le(e){var t=k,n=e.__c;typeof n=="function"&&(e.__c=void 0,n()),k=t}function Be(e){var t=k;e.__c=e.__(),k=t}function jt(e,t){return!e||e.length!==t.length||t.some(function(n,o){return n!==e[o]})}function Gt(e,t){return typeof t=="function"?t(e):t}var l=dt.bind(Re);var Wt=250,oo=3e3,Vt=1500,so=8e3,ro=2e4;function _e(e,{onMessage:t,onStatus:n=()=>{},probe:o}){let r=null,s=[],a=Wt,p=0,_=($,y)=>s.push(setTimeout(y,$));function i(){s.forEach(clearTimeout),s=[]}function u(){p+=1,i(),r&&(r.onopen=r.onmessage=r.onclose=null,r.close(),r=null)}function d(){u(),r=new WebSocket(location.origin.replace(/^http/,"ws")+e),_(Vt,()=>p>1&&n("offline")),_(so,c),r.onopen=()=>{i(),s.push(setInterval(()=>r.send(new Uint8Array(1)),ro)),a=Wt,n("live"),p>1&&ut()},r.onmessage=$=>t(JSON.parse($.data)),r.onclose=c}async function c(){u();let $=p;_(Vt,()=>n("offline"));let y=o&&await ct(o).then(()=>!1,v=>v.status===401);$===p&&(i(),n(y?"unpaired":"offline"),!y&&(_(a,d),a=Math.min(a*2,oo)))}let m=new AbortController,f=($,y)=>addEventListener($,y,{signal:m.signal});return f("visibilitychange",()=>document.hidden||d()),f("pageshow",$=>$.persisted&&d()),f("online",d),f("offline",d),f("focus",()=>r||d()),d(),{send($){return r?.readyState!==WebSocket.OPEN?!1:(r.send(JSON.stringify($)),!0)},reopen:d,close(){m.abort(),u()}}}var qt=(e,t,n=`${t}s`)=>`${e.toLocaleString("en")} ${e===1?t:n}`,P=(e,t,n=`${t}s`)=>e?qt(e,t,n):`No ${n}`,L=e=>P(e,"die","dice"),He=e=>qt(e,"bonus die","bonus dice");var ao={resolve:"tests Resolve",stamina:"tests Stamina",resist:"resists",reclaim:"fishes for a stone"},V=e=>`${Math.round(e*100)}%`,Yt=e=>e==="success"||e==="critical",R=e=>e.mode==="overflow"?e.overflow:null,Zt=(e,t)=>e.players.find(({player:n})=>n===t),me=(e,{player:t,move:n})=>`${Zt(e,t).name} ${ao[n]}`;function q({sank:e,overflowed:t}){return e?t?"The Boat has sunk, and the Vessel has overflowed.":"The Boat has sunk.":t?"The Vessel has overflowed.":""}function Jt(e){let{consequences:t,resistible:n,reclaimer:o,last:r}=e;return o?`An extra benefit, and ${Zt(e,o).name} may try for a stone.`:!t||r.move==="reclaim"?"":`${P(t,"consequence")}.${n?" Another player may resist one with a stone.":""}`}function Xt({bet:e,afloat:t,sunk:n}){let o=t>=e?", won":n?", lost":"";return`Bet ${e}${o} \xB7 ${n?`sank after ${t}`:`${t} afloat`}`}function de(e){return e?`Overflow. ${`The water is ${V(e.water)} of the way to the rim, and the Boat ${V(e.boat)} of the way to sinking.`} ${q(e)}`.trim():"Overflow. No game yet."}var co=e=>e.filter(Boolean).map(t=>/[.!?…]$/.test(t)?t:`${t}.`).join(" "),fe=e=>e.mode==="overflow"?de(e.overflow):co([e.label,e.detail,L(e.dice),e.paused&&"Paused"]),zt=(e,t)=>["watch","scale","mode"].includes(e.kind)&&!e.detail&&(e.name??e.text)===t.label;var io=(e,t)=>e?.campaign===t.campaign&&t.news.beat===e?.news.beat+1;function Kt(e){let[t,n]=T({view:Me("/api/live"),fresh:!1}),[o,r]=T("connecting");return O(()=>{let s=null;return _e("/api/live",{onMessage(a){let p=io(s,a);s=a,p&&a.cues.forEach(({cue:_,after_ms:i})=>setTimeout(()=>e.play(_),i)),n({view:a,fresh:p})},onStatus(a){s=null,a==="live"&&!e.muted&&e.loadAll(),r(a)}}).close},[]),{...t,status:o}}var Qt=e=>e.news.items.filter(t=>t.kind==="reveal");var en=e=>e.news.items.filter(t=>t.kind!=="reveal"&&!zt(t,e)).map(t=>t.text);var nn="button, a, summary, label, input, select, textarea",lo="select, textarea, input:not([type=checkbox], [type=file])",tn=({x:e,y:t})=>document.elementsFromPoint(e,t).find(n=>n.matches(nn));function on(){let e=Object.assign(document.createElement("div"),{className:"tap-shield"}),t,n;function o(){clearTimeout(n),n=setTimeout(()=>e.remove(),350)}function r(){Object.assign(e.style,{left:`${t.x}px`,top:`${t.y}px`}),(document.querySelector("dialog[open]")??document.body).append(e),o()}function s({target:i,detail:u,clientX:d,clientY:c}){let m=u===0,f=i===e?a({x:d,y:c}):i.closest(nn);m||!f||f.matches(lo)||(t={x:d,y:c,control:f,under:f,words:f.textContent,at:performance.now()},r(),i===e&&f.click())}let a=i=>t?.control.matches("[data-repeats]")&&tn(i)===t.control&&t.control;function p(){if(!t||performance.now()-t.at>3e3)return;let i=tn(t),u=i?.textContent;i===t.under&&u===t.words||(Object.assign(t,{under:i,words:u}),(i||e.isConnected)&&r())}addEventListener("click",s,{capture:!0}),addEventListener("pointerdown",({target:i})=>i===e||(t=null),{capture:!0}),e.addEventListener("pointerdown",()=>clearTimeout(n)),e.addEventListener("mousedown",i=>i.preventDefault());for(let i of["pointerup","pointercancel"])addEventListener(i,o);let _={subtree:!0,childList:!0,characterData:!0,attributeFilter:["open","hidden"]};new MutationObserver(p).observe(document.body,_)}var sn=["drop","rattle","clear","bell","hit","reveal","refusal","splash","stone","failure","ending_sank","ending_overflowed","ending_both","gain","pay","mark","complete","fortune","spend","offer"];var rn={1:[[0,0]],2:[[1,-1],[-1,1]],3:[[1,-1],[-1,1],[0,0]],4:[[-1,-1],[1,1],[1,-1],[-1,1]],5:[[-1,-1],[1,1],[1,-1],[-1,1],[0,0]],6:[[-1,-1],[1,1],[1,-1],[-1,1],[-1,0],[1,0]]},an=[[[255,140,130],[255,200,120],[34,24,50]],[[255,226,130],[255,245,200],[16,36,50]],[[90,200,255],[200,240,255],[10,34,50]],[[255,120,90],[205,60,235],[32,16,50]],[[50,90,255],[120,150,255],[10,16,50]],[[105,70,245],[215,140,240],[22,12,50]]],cn=[[[255,225,150],[255,225,150],[44,40,34]],[[255,225,150],[255,225,150],[46,38,28]],[[255,205,90],[255,185,60],[48,34,20]],[[255,175,50],[255,135,25],[50,28,14]],[[255,135,30],[255,80,20],[50,20,12]],[[255,90,25],[255,25,35],[50,10,12]]],ln={delve:[[255,178,50],[255,92,10],[50,28,4]],minutes:[[40,235,215],[120,245,255],[6,46,44]],hours:[[90,235,70],[205,245,70],[22,48,8]],days:[[240,90,225],[255,150,190],[50,12,40]]},je=[178,196,200],pn=[[58,64,66],[27,30,32]];var un=6;var _n={success:"Success",critical:"Critical",spilled:"Spilled",dropped:"Dropped",exhausted:"Empty glass",sank:"The Boat sank",overflowed:"Overflowed",sank_and_overflowed:"Sank and overflowed"},mn={sank:"The characters are lost, and the world is saved.",overflowed:"The characters survive, and the world pays.",both:"The characters are lost, and the world pays.",null:"The Boat still floats, and the water holds."};var Ge=80,dn={Bowls:{boat_holds_g:{max:1e5},vessel_holds_g:{max:1e5},stone_g:{max:1e5},pour_g:{max:1e5}},Entrant:{name:{maxlength:80},stones:{min:0,max:99},bet:{min:1,max:99}},RandomTable:{name:{maxlength:80},formula:{maxlength:100},rows:{max:1e4}},Row:{text:{maxlength:4e3},low:{min:-1e6,max:1e6},high:{min:-1e6,max:1e6}},add:{count:{min:1,max:60}},add_and_roll:{count:{min:1,max:60}},add_artefact:{name:{maxlength:80},most:{min:1,max:99},charges:{min:0,max:99}},add_bar:{name:{maxlength:80},size:{min:1,max:100}},add_character:{name:{maxlength:80},points:{min:0,max:99}},add_effect:{name:{maxlength:80},amount:{min:1,max:999}},add_group_pool:{members:{max:50},name:{maxlength:80}},answer_roll:{faces:{max:6}},ask_break:{text:{maxlength:700}},ask_consent:{amount:{min:0,max:99}},award_experience:{amount:{min:1,max:1e6}},calibrate:{grams:{min:50,max:1e4}},configure:{watch_names:{max:6},watch_word:{maxlength:80}},configure_party_tension:{tension:{min:0,max:9999},reasons:{max:20},activities:{max:20}},configure_ready_pools:{least_per_move:{min:1,max:99},most_per_move:{min:1,max:99},capacity:{min:0,max:99},spend_cap:{min:1,max:99},per_adventure:{min:1,max:99}},consent:{amount:{min:0,max:99}},delete_campaign:{name:{maxlength:80}},edit_bar:{name:{maxlength:80},size:{min:1,max:100},marked:{min:0,max:100}},edit_character:{name:{maxlength:80},points:{min:0,max:99}},edit_complication:{text:{maxlength:4e3}},edit_effect:{name:{maxlength:80},amount:{min:1,max:999}},gain_tension:{amount:{min:1,max:99},reason:{maxlength:200}},mark_bar:{boxes:{min:1,max:100}},new_campaign:{name:{maxlength:80}},offer_break:{text:{maxlength:700},price:{min:0,max:99},bonus_dice:{min:0,max:10},answers:{maxlength:64}},open_campaign:{name:{maxlength:80}},overflow_test:{grams:{min:0,max:1e5}},pass_time:{minutes:{min:1,max:525600}},pick_activity:{activity:{maxlength:80}},push_plot:{dice:{min:0,max:10}},ready_experience:{aspect:{maxlength:80},amount:{min:1,max:1e6}},ready_points:{amount:{min:1,max:99},purpose:{maxlength:80}},reclaim_stone:{grams:{min:0,max:1e5}},remove_place:{name:{maxlength:80}},remove_watch_set:{name:{maxlength:80}},rename_campaign:{name:{maxlength:80}},resist:{grams:{min:0,max:1e5}},roll_fortune:{dice:{min:0,max:10}},save_place:{name:{maxlength:80}},save_watch_set:{name:{maxlength:80}},set_calendar:{day_names:{max:6},month_names:{max:10},season_names:{max:4},year:{min:1,max:99999},month:{min:1,max:10},day:{min:1,max:36}},set_device:{brightness:{min:5,max:100},volume:{min:0,max:100}},set_dice:{count:{min:0,max:5}},set_place:{name:{maxlength:80}},spend_experience:{aspect:{maxlength:80},amount:{min:1,max:1e6}},spend_points:{own:{min:0,max:99},shared:{min:0,max:99},purpose:{maxlength:80},special:{min:0,max:99}},start_overflow:{players:{max:12}},take_interlude:{advance:{max:50},activities:{max:20}},use_watch_set:{name:{maxlength:80}},weigh_move:{grams:{min:0,max:1e5}}};var Y=-24,Z=34,he=21,We=`M-60 ${Y}C-60 16-42 ${Z}-20 ${Z}H20C42 ${Z} 60 16 60 ${Y}`,po=`M-27 0C-27 14-18 ${he}-9 ${he}H9C18 ${he} 27 14 27 0`,uo=`M-70 0${"q7-1.6 14 0t14 0".repeat(5)}V70H-70Z`,_o=[[0,16.5],[-8,16],[8,16],[-4,11],[4.5,11],[-13,11],[13,11],[0,5.5],[-9,5.5],[9,5.5],[-18,5.5],[18,5.5]],mo={water:0,boat:0,boat_stones:0,tests:0};function fn({name:e,share:t,side:n}){let o=`M${n*11} 84.3A85 85 0 0 ${n<0?1:0} ${n*11} -84.3`;return l`<g class="gauge ${e}">
    <path class="gauge-track" d=${o} />
    <path class="gauge-level" d=${o} pathLength="100" style=${{strokeDasharray:`${t*100} 200`,opacity:t?1:0}} />
  </g>`}var hn=({name:e,words:t,value:n,x:o})=>l`<g class=${e}>
  <text class="bowls-value" x=${o} y="53">${n}</text>
  <text class="bowls-name" x=${o} y="62">${t}</text>
</g>`;function $n({game:e}){let{water:t,boat:n,boat_stones:o,sank:r,overflowed:s,variant:a}=e??mo,p=Ht(),_=4+(Y-4)*t,i=r?Z-he-3:_-15*(1-n),u=a&&!r?Math.max(...e.players.map(c=>c.sunk?0:c.afloat)):o,d=e?.ended?"The End":e?.last_round?"Last round":"Overflow";return l`<svg class="clock-dial bowls-dial" viewBox="-100 -100 200 200" role="img" aria-label=${de(e)}>
    <clipPath id=${p}><path d="${We}Z" /></clipPath>
    <circle class="clock-plate" r="97" />
    <circle class="bowls-face" r="76" />
    <${fn} name="of-water" share=${t} side=${-1} />
    <${fn} name="of-boat" share=${n} side=${1} />
    <text class="bowls-title ${e?.last_round?"dire":""}" y="-46">${d}</text>
    <path class="bowls-glass" d=${We} />
    <g clip-path="url(#${p})">
      <path class="bowls-water bowls-moving" d=${uo} style=${{transform:`translateY(${_}px)`}} />
    </g>
    <g class="bowls-moving" style=${{transform:`translateY(${i}px) rotate(${r?-9:0}deg)`}}>
      <path class="bowls-boat ${r?"swamped":""}" d=${po} />
      ${_o.slice(0,u).map(([c,m],f)=>l`<ellipse class="bowls-stone tone-${f%3}" cx=${c} cy=${m} rx="4.2" ry="3" />`)}
    </g>
    <path class="bowls-vessel" d="${We}h3M-60 ${Y}h-3M-19 ${Z+2.5}h38" />
    ${s&&[1,-1].map(c=>l`
      <path class="bowls-spill" transform="scale(${c} 1)" d="M54 ${Y-2}h8q5 0 5 7v12m0 6v3m-1 7v1" />
    `)}
    <${hn} name="of-water" x=${-22} words=${e?.brimming&&!s?"Brimming":"Water"} value=${s?"Over":V(t)} />
    <${hn} name="of-boat" x=${22} words="Boat" value=${r?"Sunk":V(n)} />
  </svg>`}var gn=({player:e})=>l`<span class="holdings">
  <span class="pebbles">${P(e.stones,"stone")}</span>
  ${e.broken&&l` <b>Broken</b>`}
  ${e.glass_empty&&l` <b>Glass empty</b>`}
  ${e.bet!==null&&l` <span>${Xt(e)}</span>`}
</span>`;function yn({game:e}){let{outcome:t}=e.last,n=Jt(e);return l`<div class="result">
    <p>${me(e,e.last)}: <b class=${Yt(t)?"passed":"error"}>${_n[t]}</b></p>
    ${n&&l`<p class="muted">${n}</p>`}
  </div>`}var xn=({game:e})=>l`<div class="ending">
  <p class="ending-words">${mn[e.ending]}</p>
  <p>${q(e)} ${P(e.tests,"Test")} in all.</p>
</div>`;var fo=[40,150,255],vn=[...Array(un).keys()],bn=({mode:e,scale:t,dice:n})=>t==="daily"?an[n]:ln[t??e]??cn[n],ho=(e,t,n)=>e.map((o,r)=>Math.trunc(o+(t[r]-o)*n)),J=e=>`rgb(${e.join(" ")})`,$e=e=>e.paused?je:e.mode==="overflow"?fo:bn(e)[0];function kn(e){let{dice:t}=e;if(e.paused)return vn.map(s=>s<t?je:pn[s%2]);let[n,o,r]=bn(e);return vn.map(s=>s<t?ho(n,o,s/Math.max(t-1,2)):r)}var Sn="600 100px Cinzel, Georgia, serif",wn=document.createElement("canvas").getContext("2d"),qe=1.1,Tn=document.fonts.load(Sn).catch(()=>{});function Ve(e){return wn.font=Sn,wn.measureText(e).width/100}function $o(e,t){let n=[];for(let o of e)n.length&&Ve((n.at(-1)+o).trim())<=t?n[n.length-1]+=o:n.push(o);return n.map(o=>o.trim())}function En(e,t,n,o){let r=e.split(new RegExp("(?<=[ -])"));for(let s=o;;s*=.95){let a=t/s,p=u=>s<o/2.5&&Ve(u)>a?[...u]:[u],_=$o(r.flatMap(p),a);if(_.length*s*qe<=n&&_.every(u=>Ve(u)<=a)||s<2)return{size:s,lines:_}}}var ge=90,ye=71,go=2.6;function xe(e,t,n){let o=t*Math.PI/3+n*go/e;return`${(e*Math.sin(o)).toFixed(2)} ${(-e*Math.cos(o)).toFixed(2)}`}var yo=[0,1,2,3,4,5].map(e=>`M${xe(ge,e,1)}A${ge} ${ge} 0 0 1 ${xe(ge,e+1,-1)}L${xe(ye,e+1,-1)}A${ye} ${ye} 0 0 0 ${xe(ye,e,1)}Z`);function An({text:e,name:t,y:n,width:o,height:r,largest:s}){let[a,p]=T(!1);O(()=>{Tn.then(()=>p(!0))},[]);let{size:_,lines:i}=Fe(()=>En(e,o,r,s),[e,a]),u=d=>n+_*(.35+qe*(d-(i.length-1)/2));return l`
    <text class=${t} font-size=${_.toFixed(2)}>
      ${i.map((d,c)=>l`<tspan x="0" y=${u(c).toFixed(2)}>${c?" ":""}${d}</tspan>`)}
    </text>
  `}function xo({spent:e}){let t=-43+e*2.6;return l`
    <g class="clock-torch">
      <path class="clock-brass" d="M-2.8 ${t}h5.6L1.4 -23h-2.8ZM-4.2 ${t}h8.4v2.6h-8.4Z" />
      <g transform="translate(0 ${t-.6}) scale(${1.1-e*.1})">
        <path fill="#ff8324" d="M0 0C-8 0-7-7-3.5-10-3-8-2-8-2-8-2-12 0-15 2-17 1-11 11-3 0 0Z" />
        <path fill="#ffe296" d="M0 0C-4-1-3-4 .5-8 1-5 5-1 0 0Z" />
      </g>
    </g>
  `}function vo({view:e}){if(e.paused)return l`<path class="clock-pause" d="M-8-49h5.5v20h-5.5ZM2.5-49h5.5v20h-5.5Z" />`;if(e.torch)return l`<${xo} spent=${e.dice} />`;if(e.scale!=="daily")return l`<path class="clock-line" d="M-8-50h16M-8-29h16M-6-50c0 11 12 10 12 21M6-50c0 11-12 10-12 21M-2-32h4" />`;if(e.dice>3)return l`<path class="clock-brass" d="M1-50a10.5 10.5 0 1 0 9 15A9 9 0 0 1 1-50Z" />`;let t=[-90,-45,0,45,90,...e.dice%3?[135,180,225]:[]];return l`
    <g transform="translate(0 ${e.dice%3?-40:-34})">
      <path class="clock-brass" d="M-6 0a6 6 0 0 1 12 0${e.dice%3?"a6 6 0 0 1-12 0":"v1h-12"}Z" />
      ${t.map(n=>l`<path class="clock-line" d="M0-9v-3" transform="rotate(${n})" />`)}
    </g>
  `}function Mn({view:e}){return l`
    <svg class="clock-dial" viewBox="-100 -100 200 200" role="img" aria-label=${fe(e)}
      style=${{"--tint":J($e(e))}}>
      <circle class="clock-plate" r="97" />
      <circle class="clock-face" r="65" />
      ${kn(e).map((t,n)=>l`
        <path class="clock-segment ${n<e.dice?"lit":""}" d=${yo[n]} style=${{color:J(t)}} />
      `)}
      <${vo} view=${e} />
      <${An} name="clock-label" text=${e.label} y=${0} width=${114} height=${42} largest=${26} />
      <${An} name="clock-detail" text=${e.detail} y=${30} width=${98} height=${16} largest=${10} />
      <text class="clock-count" y="51">${e.paused?"Paused":L(e.dice)}</text>
    </svg>
  `}var bo=({face:e})=>l`
  <svg class="pips ${e===1?"one":e?"":"blank"}" viewBox="0 0 36 36" aria-hidden="true">
    <rect x="0.75" y="0.75" width="34.5" height="34.5" rx="7" />
    ${rn[e]?.map(([t,n])=>l`
      <circle cx=${18+9*t} cy=${18+9*n} r=${e===1?5:3.2} />
    `)}
  </svg>
`;function ve({roll:e}){if(!e)return null;let t=e.faces?`Rolled ${e.faces.join(", ")}`:`${L(e.count)}, faces not shown`;return l`
    <span class="roll-faces" role="img" aria-label=${t}>
      ${(e.faces??Array(e.count).fill(null)).map(n=>l`<${bo} face=${n} />`)}
    </span>
  `}var On=({view:e})=>l`<div class="dial">
  ${e.mode==="overflow"?l`<${$n} game=${e.overflow} />`:l`<${Mn} view=${e} />`}
</div>`;function Cn(e){try{return JSON.parse(localStorage.getItem(`tensionclock.${e}`))}catch{return null}}function Nn(e,t){try{return localStorage.setItem(`tensionclock.${e}`,JSON.stringify(t)),!0}catch{return!1}}var ko=1e3,be=class{#o=new Map;#e=null;#n=null;#t;#s;constructor(t,{muted:n=!1}={}){this.#s=`${t}.muted`,this.#t=Cn(this.#s)??n;for(let o of["mousedown","pointerup","keydown","click"])addEventListener(o,()=>this.#t||this.wake(),{capture:!0})}get muted(){return this.#t}set muted(t){this.#t=t,t||this.wake(),this.#n&&(this.#n.gain.value=t?0:1),Nn(this.#s,t)}wake(){this.#e||(this.#e=new AudioContext({latencyHint:"interactive"}),this.#n=new GainNode(this.#e,{gain:this.#t?0:1}),this.#n.connect(this.#e.destination)),this.#e.state!=="running"&&this.#e.resume().catch(()=>{})}loadAll(){sn.forEach(t=>this.load(t))}load(t){if(!this.#o.has(t)){let n=fetch(`/sounds/${encodeURIComponent(t)}.wav`).then(o=>o.arrayBuffer()).then(o=>new OfflineAudioContext(1,1,48e3).decodeAudioData(o)).catch(()=>(this.#o.delete(t),null));this.#o.set(t,n)}return this.#o.get(t)}async play(t,n=100){if(this.#t||!this.#e)return;let o=performance.now(),[r]=await Promise.all([this.load(t),this.#e.resume().catch(()=>{})]);if(!r||performance.now()-o>ko)return;let s=new AudioBufferSourceNode(this.#e,{buffer:r});s.connect(new GainNode(this.#e,{gain:n/100})).connect(this.#n),s.start()}};var Ye=({view:e})=>l`
  <section class="card">
    <h2>Effects</h2>
    <ul class="rows">
      ${e.effects.map(({name:t,words:n})=>l`<li><span>${t}</span> <span class="muted">${n}</span></li>`)}
    </ul>
  </section>
`;Ye.when=e=>e.effects.length>0;var Ze=({view:e})=>l`
  <section class="card fate"><h2>The ending</h2><${xn} game=${e.overflow} /></section>
`;Ze.when=e=>R(e)?.ended;var Je=({view:e})=>l`
  <section class="card fate"><h2>The last round</h2><p>${q(e.overflow)}</p></section>
`;Je.when=e=>R(e)?.last_round;var Xe=({view:{overflow:e}})=>l`
  <section class="card awaited"><h2>Declared</h2><p class="declared">${me(e,e.declared)}</p></section>
`;Xe.when=e=>R(e)?.declared;var ze=({view:e})=>l`
  <section class="card"><h2>Last result</h2><${yn} game=${e.overflow} /></section>
`;ze.when=e=>R(e)?.last&&!e.overflow.ended&&!e.overflow.declared;var Ke=({view:e})=>l`
  <section class="card ${e.overflow.players.length>6?"crowd":""}">
    <h2>Players</h2>
    <ul class="rows">
      ${e.overflow.players.map(t=>l`<li><span>${t.name}</span> <${gn} player=${t} /></li>`)}
    </ul>
  </section>
`;Ke.when=R;var H=e=>e.characters.filter(({side:t})=>t==="party"),C=(e,t)=>e.characters.find(({character:n})=>n===t)?.name??"The party";var wo=5,So=12,To=()=>l`<svg class="counter-chip" viewBox="-20 -20 40 40" aria-hidden="true">
  <circle class="counter-clay" r="19" />
  <circle class="counter-spots" r="16" pathLength="60" />
  <circle class="counter-inlay" r="10.5" />
  <path class="counter-mark" d="M0-6.5 1.9-1.9 6.5 0 1.9 1.9 0 6.5-1.9 1.9-6.5 0-1.9-1.9Z" />
</svg>`;function U({count:e,kind:t="total",label:n}){let o=e>wo;return l`<span class="counter-chips of-${t} ${o?"piled":""}" role="img" aria-label=${n?`${n}: ${e}`:e}>
    ${e?Array.from({length:o?3:e},To):l`<span class="counter-none" />`}
    <b>${e}</b>
  </span>`}function Pn({marked:e,size:t,label:n}){let o=t??e,r=t==null?`${e} marked`:`${e} of ${t}`;return l`<span class="counter-boxes ${o>So?"many":""} ${e===t?"full":""}"
    role="img" aria-label=${n?`${n}: ${r}`:r}>
    ${Array.from({length:o},(s,a)=>l`<i class="counter-box ${a<e?"marked":""}" />`)}
    <b>${t==null?`${e} of ?`:r}</b>
  </span>`}function ke(e,t){let n=dn[e]?.[t];if(!n)throw new Error(`${e}.${t} has no limits. Check the name, and run scripts/bundle.`);return n}var Ln=new Map;function j(e){let[,t]=T(0);function n(o){Ln.set(e,o),t(r=>r+1)}return[Ln.get(e)??"",n]}function b({seat:e,onTap:t,off:n,primary:o,children:r,...s}){let a=!!(n||e.busy);return l`<button type="button" class="button ${o?"primary":""} ${n?"":"able"}" aria-disabled=${a}
    onClick=${()=>a||t()} ...${s}>${r}</button>`}function Qe({label:e,value:t,least:n=0,most:o,onChange:r}){let s=(a,p,_,i)=>l`<button type="button" class="button" data-repeats aria-label="${e}: ${_}"
    aria-disabled=${i} onClick=${()=>i||r(t+a)}>${p}</button>`;return l`<div class="stepper">
    <span>${e}</span>
    ${s(-1,"\u2212","fewer",t<=n)}<b>${t}</b>${s(1,"+","more",t>=o)}
  </div>`}var G=({label:e,value:t,onInput:n,...o})=>l`<label class="field">
  <span>${e}</span><input value=${t} onInput=${r=>n(r.target.value)} ...${o} />
</label>`,Rn=({label:e,on:t,onChange:n})=>l`<label class="tick">
  <input type="checkbox" checked=${t} onChange=${()=>n(!t)} /> ${e}
</label>`;function Eo({count:e,complication:t}){return t===null?`${L(e)}, in secret. Only the GM knows.`:t?"A Complication!":"No Complication."}var et=({view:{last_roll:e}})=>l`
  <section class="card last-roll">
    <h2>Last roll</h2>
    <${ve} roll=${e} />
    <p class=${e.complication?"error":"muted"}>${Eo(e)}</p>
  </section>
`;et.when=e=>e.last_roll&&!e.awaiting&&e.mode!=="overflow";var tt=({view:{awaiting:e}})=>l`
  <section class="card awaited">
    <h2>Dice in hand</h2>
    <${ve} roll=${{count:e.count,faces:null}} />
    <p>The GM is throwing ${L(e.count)}${e.secret?", in secret":""}.</p>
  </section>
`;tt.when=e=>e.awaiting;var we=({view:e,kind:t})=>e.news.items.filter(n=>n.kind===t&&n.roll).map(({roll:n,text:o})=>l`
    <p class="news-dice"><${ve} roll=${n} /> <span>${o}</span></p>
  `);function Ao({it:{offer:e,text:t,price:n,bonus_dice:o},seat:r}){let s=a=>()=>r.send("answer_break",{offer:e,accept:a});return l`<div class="inset">
    <h3>A lucky break, for ${n} Tension</h3>
    <p>${t}${o>0&&l` <span class="muted">(${He(o)})</span>`}</p>
    ${r.me&&l`<div class="taps">
      <${b} seat=${r} onTap=${s(!1)}>Decline<//>
      <${b} seat=${r} onTap=${s(!0)} primary>Accept<//>
    </div>`}
  </div>`}function Mo({view:e,seat:t}){let{activities:n,coin:o,picks:r}=e.party.interlude,s=r[t.character]?.activity,a=(p,_)=>()=>t.act("pick_activity",{activity:p,coin:_});return l`<div class="inset">
    <h3>Interlude</h3>
    ${H(e).map(({character:p,name:_})=>{let{activity:i,for_coin:u=[]}=r[p]??{};return l`<p>${_}: <span class="muted">${[i??"choosing",...u.map(d=>`${d} (coin)`)].join(", ")}</span></p>`})}
    ${t.me?l`
      <div class="taps">
        ${n.map(p=>l`<${b} seat=${t} aria-pressed=${p===s} onTap=${a(p,!1)}>${p}<//>`)}
      </div>
      ${o&&s&&l`<details>
        <summary>Buy another with coin</summary>
        <div class="taps">${n.map(p=>l`<${b} seat=${t} onTap=${a(p,!0)}>Buy ${p}<//>`)}</div>
      </details>`}
    `:l`<p class="muted"><small>On offer: ${n.join(", ")}${o&&". Coin buys more"}.</small></p>`}
  </div>`}function Oo({asked:e,seat:t}){let[n,o]=j("break");return l`<div class="hand">
    ${!e&&l`<${G} label="What luck do you hope for?" ...${ke("ask_break","text")} value=${n} onInput=${o} />`}
    <div class="taps">
      <${b} seat=${t} onTap=${()=>e?t.act("drop_ask"):t.act("ask_break",{text:n},()=>o(""))}>
        ${e?"Withdraw your request":"Ask for a lucky break"}
      <//>
    </div>
  </div>`}function nt({view:e,seat:t}){let{tension:n,bars:o,offers:r,artefacts:s,asks:a,interlude:p,bonus_dice:_}=e.party;return l`<section class="card economy party-tension">
    <h2>Party Tension <${U} count=${n} kind="tension" label="Party Tension" /></h2>
    ${r.map(i=>l`<${Ao} key=${i.offer} it=${i} seat=${t} />`)}
    ${p&&l`<${Mo} view=${e} seat=${t} />`}
    ${Object.entries(a).map(([i,u])=>l`<p class="muted">${C(e,i)} asks for a lucky break${u&&`: ${u}`}</p>`)}
    ${_>0&&l`<p class="agreed">${He(_)} in hand</p>`}
    <ul class="rows">
      ${o.map(({name:i,side:u,marked:d,size:c,full:m})=>l`<li class=${u}>
        <span>${i} <small class="muted">${m?"complete":u==="party"?"plot":"antagonist"}</small></span>
        <${Pn} marked=${d} size=${m?d:c} label=${i} />
      </li>`)}
      ${s.map(({name:i,charges:u,most:d})=>l`<li><span>${i}</span> <span class="muted">${u} of ${d} charges</span></li>`)}
    </ul>
    <${we} view=${e} kind="fortune" />
    ${t.me&&l`<${Oo} key="asking" asked=${Object.hasOwn(a,t.character)} seat=${t} />`}
  </section>`}nt.when=e=>e.party.on;var Co=(e,t,n)=>Math.max(t,Math.min(e,n));function In({limits:e,groups:t,seat:n}){let{least_per_move:o,most_per_move:r}=e,[s,a]=T(o),[p,_]=j("purpose"),i=Co(s,o,r),u=d=>()=>n.act("ready_points",{amount:i,...d});return n.me.moved?l`<p class="muted">You have readied in this round.</p>`:n.me.points?l`
    ${r>o&&l`<${Qe} label="Points to ready" value=${i} least=${o} most=${r} onChange=${a} />`}
    <div class="taps">
      <${b} seat=${n} onTap=${u()} primary>Ready ${i}<//>
      ${t.map(({group:d,name:c})=>l`<${b} seat=${n} onTap=${u({group:d})}>Ready ${i} in ${c}<//>`)}
      ${Object.keys(n.me.special).map(d=>l`<${b} seat=${n} onTap=${u({purpose:d})}>Ready ${i} for ${d}<//>`)}
    </div>
    <details>
      <summary>Ready for one purpose</summary>
      <${G} label="Purpose, such as damage" maxlength=${Ge} value=${p} onInput=${_} />
      <div class="taps"><${b} seat=${n} off=${!p.trim()} onTap=${u({purpose:p.trim()})}>Ready for this purpose<//></div>
    </details>
  `:l`<p class="muted">You have no more points to ready.</p>`}function Dn({limits:e,groups:t,seat:n}){let{me:o}=n,[r,s]=T({}),[a,p]=T(!0),_=[{field:"own",key:"",name:"your pool",holds:o.ready},...t.map(h=>({field:"shared",key:h.group,name:h.name,holds:h.ready,asked:h.asks[o.character]})),...Object.entries(o.special).map(([h,S])=>({field:"special",key:h,name:`the ${h} pool`,holds:S}))].filter(({holds:h})=>h);if(!_.length)return null;let i=_.find(({asked:h})=>h>0),u=i??_[0],d={[u.field]:{key:u.key,amount:i?.asked??1},...r},c=({field:h,key:S,holds:I})=>d[h]?.key===S?Math.min(d[h].amount,I):0,m=_.filter(c),f=m.reduce((h,S)=>h+c(S),0),[$,y]=["shared","special"].map(h=>m.find(({field:S})=>S===h)),v={...Object.fromEntries(m.map(h=>[h.field,c(h)])),group:$?.key,purpose:y?.key,roll:a},g=({key:h},S)=>()=>n.act("ask_consent",{group:h,amount:S}),E=$&&t.find(h=>h.group===$.key).members.length>1;return l`
    ${_.map(h=>l`<${Qe} key="${h.field} ${h.key}" label="From ${h.name}" value=${c(h)}
      most=${Math.min(h.holds,e.spend_cap)} onChange=${S=>s({...d,[h.field]:{key:h.key,amount:S}})} />`)}
    <${Rn} label="Roll action dice" on=${a} onChange=${p} />
    <div class="taps">
      ${i&&l`<${b} key="withdraw" seat=${n} onTap=${g(i,0)}>Withdraw<//>`}
      ${E&&l`<${b} key="ask" seat=${n} onTap=${g($,c($))}>Ask for ${c($)}<//>`}
      <${b} key="spend" seat=${n} primary off=${!f} onTap=${()=>n.act("spend_points",v,()=>s({}))}>Spend ${f}<//>
    </div>
  `}function Un({seat:e}){let{experience:t,aspects:n}=e.me,[o,r]=j("aspect"),[s,a]=j("experience"),p=Number(s||1),_=!Number.isInteger(p)||p<1,i=(u,d)=>()=>e.act(u,{aspect:d,amount:p});return!t&&!Object.keys(n).length?null:l`<details>
    <summary>Experience</summary>
    <${G} label="How much" inputmode="numeric" placeholder="1" maxlength=${String(ke("ready_experience","amount").max).length} value=${s} onInput=${a} />
    ${_&&l`<p class="error">Give a whole number, 1 or more.</p>`}
    <${G} label="Aspect, such as skills" maxlength=${Ge} value=${o} onInput=${r} />
    <div class="taps">
      <${b} seat=${e} off=${_||!o.trim()} onTap=${i("ready_experience",o.trim())}>Ready experience<//>
      ${Object.keys(n).map(u=>l`<${b} key=${u} seat=${e} off=${_} onTap=${i("spend_experience",u)}>Spend on ${u}<//>`)}
    </div>
  </details>`}function No({it:e}){let t=[...Object.entries(e.special).filter(([,n])=>n).map(([n,o])=>l`<span>${n} <${U} count=${o} kind="ready" label="Ready for ${n}" /></span>`),e.experience>0&&l`<span>${e.experience} experience</span>`,...Object.entries(e.aspects).map(([n,o])=>l`<span>${o} ready for ${n}</span>`)].filter(Boolean);return l`<li class="holder">
    <span>${e.name}${e.side==="gm"&&l` <small class="muted">GM's</small>`}</span>
    <${U} count=${e.points} kind="total" label="${e.name}'s total" />
    <${U} count=${e.ready} kind="ready" label="${e.name}'s pool" />
    ${t.length>0&&l`<p class="extras muted">${t}</p>`}
  </li>`}function Po({view:e,pool:t,spender:n,seat:o}){let r=t.consents[n]??{},s=t.members.filter(u=>u!==n),a=u=>u.map(d=>C(e,d)).join(", "),p=a(s.filter(u=>r[u]===!1)),_=a(s.filter(u=>r[u]!==!0)),i=o.me&&r[o.character];return l`<div class="extras">
    <p class=${p?"error":_?"muted":"agreed"}>
      ${C(e,n)} asks for ${t.asks[n]}: ${p?`refused by ${p}`:_?`waiting for ${_}`:"all agree"}
    </p>
    ${typeof i=="boolean"&&l`<${b} seat=${o} onTap=${()=>o.act("consent",{group:t.group,spender:n,given:!i,amount:t.asks[n]})}>
      ${i?"Refuse":"Agree"} after all
    <//>`}
  </div>`}var Lo=({view:e,pool:t,seat:n})=>l`<li class="holder group-pool">
  <span>${t.name} <small class="muted">${t.members.map(o=>C(e,o)).join(", ")} · this ${t.lasts}</small></span>
  <${U} count=${t.ready} kind="group" label=${t.name} />
  ${Object.keys(t.asks).map(o=>l`<${Po} key=${o} view=${e} pool=${t} spender=${o} seat=${n} />`)}
</li>`;function ot({view:e,seat:t}){let{round:n,limits:o}=e.ready_pools,r={seat:t,limits:o,groups:e.groups.filter(({members:s})=>s.includes(t.character))};return l`<section class="card economy ready-pools">
    <h2>Ready Pools <small>${n?`Round ${n}`:"No conflict"}</small></h2>
    <p class="holder heads muted" aria-hidden="true"><span /><span>Total</span><span>Ready</span></p>
    <ul class="rows">
      ${e.characters.map(s=>l`<${No} key=${s.character} it=${s} />`)}
      ${e.groups.map(s=>l`<${Lo} key="pool ${s.group}" view=${e} pool=${s} seat=${t} />`)}
    </ul>
    <${we} view=${e} kind="spend" />
    ${t.me&&l`<div class="hand">
      ${n>0&&l`<${In} ...${r} />`}
      <${Dn} ...${r} />
      <${Un} seat=${t} />
    </div>`}
  </section>`}ot.when=e=>e.ready_pools.on;var st=[Ze,Je,Xe,ze,Ke,tt,ot,nt,et,Ye];var Bn={status:"none",character:null,code:null,taken:[]},X=e=>!!(e&&(e.ready_pools.on||e.party.on)&&H(e).length);function Fn(e){let[t,n]=T(Bn),[o,r]=T(!1),[s,a]=T(null),p=Ft({socket:null,busy:!1,unanswered:null}).current,_=X(e);O(()=>_?(p.socket=_e("/api/seat/live",{onMessage:n}),p.socket.close):n(Bn),[_]);async function i(m){if(p.busy)return!1;r(p.busy=!0),a(null);try{return await m(),!0}catch({status:f,message:$}){return a(f?{message:$}:{message:"The box did not answer. Trying again is safe.",retry:()=>i(m)}),!1}finally{r(p.busy=!1)}}let u=(m,f={},$=()=>{})=>i(async()=>{let y=JSON.stringify([m,f]);p.unanswered?.words!==y&&(p.unanswered={words:y,id:lt()});try{await Ae("/api/seat/commands",{...f,type:m,request_id:p.unanswered.id})}catch(v){throw v.status&&(p.unanswered=null),v}p.unanswered=null,$()}),d=m=>i(()=>m().then(()=>p.socket.reopen())),c=t.status==="seated"&&e?.characters.find(({character:m})=>m===t.character);return{...t,me:c||null,busy:o,trouble:s,send:u,act:(m,f,$)=>u(m,{character:t.character,...f},$),claim:m=>d(()=>Ae("/api/seat",{character:m})),leave:()=>d(()=>it("/api/seat")),dismiss(){p.unanswered=null,a(null)}}}function Hn({view:e,seat:t}){let n=C(e,t.character),o=r=>l`<div class="taps"><${b} seat=${t} onTap=${t.leave}>${r}<//></div>`;return l`<section class="card seating awaited">
    <h2>Your seat</h2>
    ${t.status==="seated"&&l`<p>You play ${n}.</p>${o("Leave the seat")}`}
    ${t.status==="waiting"&&l`
      <p role="status">Waiting for the GM to seat you as ${n}. Your code is <b class="seat-code">${t.code}</b></p>
      ${o("Cancel")}
    `}
    ${t.status==="none"&&l`
      <p>Who do you play?</p>
      <div class="taps">
        ${H(e).map(({character:r,name:s})=>{let a=t.taken.includes(r);return l`<${b} key=${r} seat=${t} off=${a} onTap=${()=>t.claim(r)}>${s}${a&&" (taken)"}<//>`})}
      </div>
    `}
  </section>`}function Ro(e,t){return!t||!e.ready_pools.on?[]:e.groups.filter(({members:n})=>n.includes(t.character)).flatMap(n=>Object.entries(n.asks).map(([o,r])=>({pool:n,spender:o,amount:r}))).filter(({pool:n,spender:o})=>o!==t.character&&typeof n.consents[o]?.[t.character]!="boolean")}var jn=({view:e,seat:t})=>l`<div class="prompts" role="alert">
  ${Ro(e,t.me).slice(0,1).map(({pool:{group:n,name:o},spender:r,amount:s})=>{let a=p=>()=>t.act("consent",{group:n,spender:r,given:p,amount:s});return l`<div class="card awaited" key="${n} ${r}">
      <p>${C(e,r)} asks to spend ${P(s,"point")} from ${o}.</p>
      <div class="taps">
        <${b} seat=${t} onTap=${a(!1)}>Refuse<//>
        <${b} seat=${t} onTap=${a(!0)} primary>Agree<//>
      </div>
    </div>`})}
  ${t.trouble&&l`<div class="banner refusal" key="trouble">
    <p>${t.trouble.message}</p>
    ${t.trouble.retry&&l`<${b} seat=${t} onTap=${t.trouble.retry} primary>Try again<//>`}
    <button type="button" class="button" onClick=${t.dismiss}>Close</button>
  </div>`}
</div>`;var Io=160,Se=new be("players",{muted:!0});function Do(){let[e,t]=T(!Se.muted);function n(){Se.muted=e,e||Se.loadAll(),t(!e)}return l`<button type="button" class="button" aria-pressed=${e} onClick=${n}>Sound</button>`}function Uo({view:{date:e}}){return e&&l`
    <p class="today"><strong>${e.words}</strong> <span class="muted">${e.season}, year ${e.year}</span></p>
  `}function Bo({view:e,fresh:t}){let n=en(e);return l`
    <div class="news ${t?"fresh":""}" role="status">
      ${Qt(e).map(({text:o})=>l`
        <section class="card reveal ${o.length>Io?"long":""}" key="reveal ${e.news.beat}">
          <h2>Complication</h2>
          <p>${o}</p>
        </section>
      `)}
      ${n.length>0&&l`<p class=${R(e)?"spoken":"latest"} key=${e.news.beat}>${n.join(" \xB7 ")}</p>`}
      <span class="spoken">${fe(e)}</span>
    </div>
  `}function Fo(){let{view:e,fresh:t,status:n}=Kt(Se),o=Fn(e),[r,s]=T(!1);O(()=>s(!1),[o.status]);let a=e?st.filter(p=>p.when(e)):[];return l`
    <div class="room ${n} ${o.me?"seated":""}" style=${e&&{"--mood":`${J($e(e)).slice(0,-1)} / 0.17)`}}>
      <header>
        <h1>Tension Clock</h1>
        ${X(e)&&l`
          <button type="button" class="button my-seat" aria-expanded=${r} onClick=${()=>s(!r)}>
            ${o.me?.name??"Take a seat"}
          </button>
        `}
        <${Do} />
      </header>
      <div role="alert">
        ${n==="offline"&&l`
          <p class="banner"><strong>Offline.</strong> This may be out of date. It reconnects by itself.</p>
        `}
      </div>
      <main>
        ${e?l`
          <${On} view=${e} />
          <div class="beside">
            ${X(e)&&(r||o.status==="waiting")&&l`<${Hn} view=${e} seat=${o} />`}
            <${Uo} view=${e} />
            <${Bo} view=${e} fresh=${t} />
            ${a.map(p=>l`<${p} key=${st.indexOf(p)} view=${e} seat=${o} />`)}
          </div>
        `:l`<p class="muted">Looking for the box…</p>`}
      </main>
      ${X(e)&&l`<${jn} view=${e} seat=${o} />`}
      <footer>
        <a href="/api/log.md">The story so far</a>
        <a href="/gm">GM console</a>
      </footer>
    </div>
  `}on();Ot(l`<${Fo} />`,document.getElementById("app"));
